import { resolve } from "pathe";
import { type FileRunner, TASK_FILES } from "./files.ts";
import { openProject, type TaskProject } from "./project.ts";
import type { Awaitable, Member, Task, TaskRunnerName, TaskSet } from "./task.ts";

export { isTaskFile } from "./files.ts";
export type { Task, TaskRunnerName };

/** Reads files and runs nothing. It never throws, and keeps what it has read: make one for each hook run or audit. */
export interface TaskReader {
  /** The task as `runner` would find it when started in `folder`. Without a name, the default task. */
  find(runner: TaskRunnerName, name: string | undefined, folder: string): Promise<Task | undefined>;
  /** Every task that is defined in `folder`, by any runner, or only those that are wanted. */
  list(folder: string, wanted?: Selection): Promise<Task[]>;
  /** The members of the workspace rooted at `folder`. */
  workspaces(folder: string): Promise<Member[]>;
  /** What git runs for this hook, if one is installed. */
  gitHook(name: string): Promise<Task | undefined>;
}

interface Selection {
  runners: FileRunner[];
  named(name: string): boolean;
}

interface Format {
  /** Where the runner looks: in its own folder, in the nearest that has a file, or in each until it has the task. */
  search: "here" | "nearest" | "all";
  load(): Promise<{ readTasks(project: TaskProject, file: string, folder: string): Awaitable<TaskSet | undefined> }>;
}

const FORMATS: Record<FileRunner, Format> = {
  package: { search: "nearest", load: () => import("./formats/package.ts") },
  deno: { search: "all", load: () => import("./formats/deno.ts") },
  composer: { search: "here", load: () => import("./formats/composer.ts") },
  make: { search: "here", load: () => import("./formats/make.ts") },
  mise: { search: "all", load: () => import("./formats/mise.ts") },
  just: { search: "nearest", load: () => import("./formats/just.ts") },
  task: { search: "nearest", load: () => import("./formats/taskfile.ts") },
  turbo: { search: "all", load: () => import("./formats/turbo.ts") },
  nx: { search: "nearest", load: () => import("./formats/nx.ts") },
  rake: { search: "nearest", load: () => import("./formats/rake.ts") },
  tox: { search: "nearest", load: () => import("./formats/tox.ts") },
  poe: { search: "nearest", load: () => import("./formats/poe.ts") },
  pdm: { search: "nearest", load: () => import("./formats/pdm.ts") },
  hatch: { search: "nearest", load: () => import("./formats/hatch.ts") },
  cargo: { search: "all", load: () => import("./formats/cargo.ts") },
  "lint-staged": { search: "nearest", load: () => import("./formats/lint_staged.ts") },
};

export function taskReader(root: string, project = openProject(root)): TaskReader {
  /** "none" where the folder has no file for the runner; undefined where that file cannot be read. */
  const tasksIn = (runner: FileRunner, folder: string): Promise<TaskSet | "none" | undefined> =>
    project.once(`tasks ${runner} ${folder}`, async () => {
      const file = project.first(folder, TASK_FILES[runner]);
      return file ? (await FORMATS[runner].load()).readTasks(project, file, folder) : "none";
    });

  async function search(runner: FileRunner, name: string | undefined, start: string): Promise<Task | undefined> {
    const { search } = FORMATS[runner];
    for (const folder of project.upwards(start).slice(0, search === "here" ? 1 : undefined)) {
      const tasks = await tasksIn(runner, folder);
      if (!tasks) return undefined;
      if (tasks === "none") continue;
      const wanted = name ?? tasks.defaultName;
      const task = wanted === undefined ? undefined : await tasks.get(wanted, start);
      if (task || search !== "all") return task;
    }
    // `deno task` also runs the scripts of a package.json.
    return runner === "deno" ? find("package", name, start) : undefined;
  }

  function find(runner: TaskRunnerName, name: string | undefined, folder: string): Promise<Task | undefined> {
    const start = resolve(project.root, folder);
    if (runner === "git-hook") return gitHook(name ?? "");
    return project.once(JSON.stringify([runner, name, start]), () => search(runner, name, start));
  }

  async function list(path: string, wanted?: Selection): Promise<Task[]> {
    const folder = resolve(project.root, path);
    const found: (Task | undefined)[] = [];
    for (const runner of (wanted?.runners ?? Object.keys(FORMATS)) as FileRunner[]) {
      const tasks = await tasksIn(runner, folder);
      const names = typeof tasks === "object" ? tasks.names.filter((name) => wanted?.named(name) ?? true) : [];
      for (const name of names) found.push(await find(runner, name, folder));
    }
    return found.filter((task) => task !== undefined);
  }

  async function workspaces(folder: string): Promise<Member[]> {
    return (await import("./workspaces.ts")).allMembers(project, resolve(project.root, folder));
  }

  function gitHook(name: string): Promise<Task | undefined> {
    return project.once(`hook ${name}`, async () => (await import("./hooks/git_hook.ts")).readGitHook(project, name));
  }

  return { find, list, workspaces, gitHook };
}
