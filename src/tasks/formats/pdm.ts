import { resolve } from "pathe";
import { at, stringOf } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { shellLine, stringsOf, tableAt, withDefaultArguments, wordsOf } from "../values.ts";

export async function readTasks(project: TaskProject, file: string, folder: string): Promise<TaskSet | undefined> {
  const document = await readDocument(project, file);
  const scripts = tableAt(document, "tool", "pdm", "scripts");
  // Options that all scripts share.
  scripts.delete("_");
  const hook = (name: string): Steps => needing("pdm", scripts.has(name) ? [name] : [], folder);
  const partOf = (line: string): Steps =>
    scripts.has(line) ? hook(line) : { commands: [scripts.has(wordsOf(line)[0] ?? "") ? `pdm run ${line}` : line] };
  return document && {
    names: [...scripts.keys()],
    get(name) {
      const script = scripts.get(name);
      if (script === undefined) return undefined;
      const command = at(script, "cmd") ?? at(script, "shell") ?? script;
      const commands = Array.isArray(command) ? [shellLine(stringsOf(command))] : stringsOf(command);
      return taskOf(
        { runner: "pdm", name, file, folder: resolve(folder, stringOf(at(script, "working_dir")) ?? "") },
        hook(`pre_${name}`),
        { commands: commands.map(withDefaultArguments), incomplete: Boolean(at(script, "call")) },
        ...stringsOf(at(script, "composite")).map((line) => partOf(withDefaultArguments(line))),
        hook(`post_${name}`),
      );
    },
  };
}
