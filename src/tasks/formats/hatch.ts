import { at } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { stringsOf, tableAt, withDefaultArguments, wordsOf } from "../values.ts";

/** A script is `environment:name`, or just `name` in the default environment, whose scripts the others inherit. */
export async function readTasks(project: TaskProject, file: string, folder: string): Promise<TaskSet | undefined> {
  const document = await readDocument(project, file);
  const environments = tableAt(at(document, "tool", "hatch") ?? document, "envs");
  const scripts = new Map([...environments].map(([name, settings]) => [name, tableAt(settings, "scripts")]));
  const idOf = (environment: string, name: string): string =>
    environment === "default" ? name : `${environment}:${name}`;
  return document && {
    names: [...scripts].flatMap(([environment, own]) => [...own.keys()].map((name) => idOf(environment, name))),
    get(name) {
      const [environment = "", own = ""] = name.includes(":") ? name.split(":") : ["default", name];
      const scriptOf = (name: string): unknown =>
        scripts.get(environment)?.get(name) ?? scripts.get("default")?.get(name);
      if (!scripts.has(environment) || scriptOf(own) === undefined) return undefined;
      const stepOf = (written: string): Steps => {
        const line = withDefaultArguments(written.replace(/^- /, ""));
        const [first = "", ...args] = wordsOf(line);
        const isScript = first !== own && scriptOf(first) !== undefined;
        if (isScript && !args.length) return needing("hatch", [idOf(environment, first)], folder);
        const command = isScript ? `hatch run ${idOf(environment, line)}` : line;
        return { commands: [written.startsWith("- ") ? `${command} || true` : command] };
      };
      return taskOf({ runner: "hatch", name, file, folder }, ...stringsOf(scriptOf(own)).map(stepOf));
    },
  };
}
