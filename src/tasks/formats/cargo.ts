import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { taskOf, type TaskSet } from "../task.ts";
import { shellLine, stringsOf, tableAt, wordsOf } from "../values.ts";

export async function readTasks(project: TaskProject, file: string): Promise<TaskSet | undefined> {
  const config = await readDocument(project, file);
  const aliases = tableAt(config, "alias");
  return config && {
    names: [...aliases.keys()],
    get(name, start) {
      const alias = aliases.get(name);
      const words = typeof alias === "string" ? wordsOf(alias) : stringsOf(alias);
      if (!words.length) return undefined;
      return taskOf({ runner: "cargo", name, file, folder: start }, { commands: [shellLine(["cargo", ...words])] });
    },
  };
}
