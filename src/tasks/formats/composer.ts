import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { stringsOf, tableAt } from "../values.ts";

const PHP_CALLBACK = /^[\w\\]+::\w+$/;

export async function readTasks(project: TaskProject, file: string, folder: string): Promise<TaskSet | undefined> {
  const manifest = await readDocument(project, file);
  if (!manifest) return undefined;
  const scripts = tableAt(manifest, "scripts");
  const aliases = [...tableAt(manifest, "scripts-aliases")];

  function stepsOf(written: string): Steps {
    const line = written.replace(/ @(?:no_)?additional_args\b/g, "").trim();
    if (line === "Composer\\Config::disableProcessTimeout" || line.startsWith("@putenv ")) return {};
    if (PHP_CALLBACK.test(line)) return { incomplete: true };
    if (!line.startsWith("@")) return { commands: [line] };
    if (scripts.has(line.slice(1))) return needing("composer", [line.slice(1)], folder);
    return { commands: [/^@(?:php|composer) /.test(line) ? line.slice(1) : `composer run-script ${line.slice(1)}`] };
  }

  return {
    names: [...scripts.keys()],
    get(wanted) {
      const name = scripts.has(wanted) ? wanted : aliases.find(([, names]) => stringsOf(names).includes(wanted))?.[0];
      if (name === undefined) return undefined;
      return taskOf({ runner: "composer", name, file, folder }, ...stringsOf(scripts.get(name)).map(stepsOf));
    },
  };
}
