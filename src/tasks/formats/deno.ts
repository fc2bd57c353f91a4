import { at } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { needing, taskOf, type TaskSet } from "../task.ts";
import { stringsOf, tableAt } from "../values.ts";
import { fits, hasWildcard } from "../wildcards.ts";

export async function readTasks(project: TaskProject, file: string, folder: string): Promise<TaskSet | undefined> {
  const config = await readDocument(project, file);
  if (!config) return undefined;
  const tasks = tableAt(config, "tasks");
  const names = [...tasks.keys()];
  return {
    names,
    get(name) {
      const place = { runner: "deno", name, file, folder } as const;
      const task = tasks.get(name);
      if (task === undefined) {
        const matches = hasWildcard(name) ? names.filter((other) => fits(name, other)) : [];
        return matches.length ? taskOf(place, needing("deno", matches, folder)) : undefined;
      }
      const commands = stringsOf(at(task, "command") ?? task);
      return taskOf(place, needing("deno", stringsOf(at(task, "dependencies")), folder), { commands });
    },
  };
}
