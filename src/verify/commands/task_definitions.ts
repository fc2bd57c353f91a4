import { join } from "pathe";
import type { Task, TaskReader } from "../../tasks/tasks.ts";
import type { TaskCall } from "./task_calls.ts";

const MAX_MEMBERS = 50;

/** What the project's files define for one name of a call: one task, or one for each package that it runs in. */
export async function definitionsOf(call: TaskCall, name: string, reader: TaskReader): Promise<Task[]> {
  const { reads } = call.runner;
  if (!reads || call.place.guessed) return [];
  const tasks: Task[] = [];
  for (const folder of await foldersOf(call, reader)) {
    const task = await reader.find(reads, call.byDefault ? undefined : name, folder);
    if (task) tasks.push(task);
  }
  return tasks;
}

async function foldersOf({ runner, packages, everywhere, place }: TaskCall, reader: TaskReader): Promise<string[]> {
  if (runner.reads !== "package" || (packages.length === 0 && !everywhere)) return [place.cwd];
  const members = (await reader.workspaces(place.cwd)).filter(({ name, folder }) =>
    packages.length === 0
      ? folder !== place.cwd
      : packages.some((wanted) => name === wanted || name.endsWith(`/${wanted}`) || folder === join(place.cwd, wanted))
  );
  return members.slice(0, MAX_MEMBERS).map(({ folder }) => folder);
}
