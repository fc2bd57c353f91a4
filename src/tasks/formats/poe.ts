import { join, resolve } from "pathe";
import { at, stringOf } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { stringsOf, tableAt } from "../values.ts";

export async function readTasks(project: TaskProject, first: string, folder: string): Promise<TaskSet | undefined> {
  const document = await readDocument(project, first);
  const inline = at(document, "tool", "poe");
  const file = inline ? first : join(folder, "poe_tasks.toml");
  const tasks = tableAt(inline ?? await readDocument(project, file), "tasks");

  function stepsOf(task: unknown): Steps[] {
    const sequence = at(task, "sequence") ?? at(task, "parallel") ?? task;
    if (Array.isArray(sequence)) {
      const type = stringOf(at(task, "default_item_type")) ?? "ref";
      return sequence.flatMap((item) => stepsOf(typeof item === "string" ? { [type]: item } : item));
    }
    const other = stringOf(at(task, "ref"));
    if (other) return [tasks.has(other) ? needing("poe", [other], folder) : { commands: [`poe ${other}`] }];
    const command = stringOf(at(task, "cmd") ?? task)?.replaceAll("\n", " ") ?? stringOf(at(task, "shell"));
    return [command === undefined ? { incomplete: true } : { commands: [command] }];
  }

  return document && {
    names: [...tasks.keys()],
    get(name) {
      const task = tasks.get(name);
      if (task === undefined) return undefined;
      return taskOf(
        { runner: "poe", name, file, folder: resolve(folder, stringOf(at(task, "cwd")) ?? "") },
        ...stepsOf(stringsOf(at(task, "deps"))),
        ...stepsOf(task),
      );
    },
  };
}
