export type TaskRunnerName =
  | "package" // npm, pnpm, yarn and bun
  | "deno"
  | "composer"
  | "make"
  | "just"
  | "mise"
  | "task"
  | "turbo"
  | "nx"
  | "rake"
  | "tox"
  | "poe"
  | "pdm"
  | "hatch"
  | "cargo"
  | "lint-staged"
  | "git-hook";

export interface Task {
  runner: TaskRunnerName;
  name: string;
  /** The absolute path of the file that defines it. */
  file: string;
  /** Where its commands run. */
  folder: string;
  /** Shell text in order. A script is one entry of several lines. What `needs` lists is not repeated here. */
  commands: string[];
  /** The other tasks that it runs, to be passed to `find`. They may form a cycle. */
  needs: Need[];
  /** Part of it could not be read: code in another language, a missing include, a variable as the program. */
  incomplete?: true;
}

export interface Need {
  runner: TaskRunnerName;
  name: string;
  folder: string;
}

export interface Member {
  name: string;
  folder: string;
}

export type Awaitable<T> = T | Promise<T>;

/** What one folder defines for one runner. A task is worked out only when it is asked for. */
export interface TaskSet {
  names: string[];
  defaultName?: string;
  /** `start` is the folder in which the runner was started. */
  get(name: string, start: string): Awaitable<Task | undefined>;
}

/** A part of a task: one step of it, or what a line stands for. */
export type Steps = Partial<Pick<Task, "commands" | "needs">> & { incomplete?: boolean };

const ASSIGNMENTS = /^(?:\w+=(?:"[^"]*"|'[^']*'|[^\s"'])*\s+)*/;
/** A first word whose last path segment starts with a variable, a substitution or a template. */
const VARIABLE_PROGRAM = /^"?(?:\$\(|`|\{\{|(?:\S*\/)?\$\{?\w+\}?"?(?:\s|$))/;

export function taskOf(place: Pick<Task, "runner" | "name" | "file" | "folder">, ...parts: Steps[]): Task {
  const commands = parts.flatMap((part) => part.commands ?? []).map((command) => command.trim()).filter(Boolean);
  const needs = new Map(parts.flatMap((part) => part.needs ?? []).map((need) => [JSON.stringify(need), need]));
  const incomplete = parts.some((part) => part.incomplete) ||
    commands.some((command) => VARIABLE_PROGRAM.test(command.slice(0, 1000).replace(ASSIGNMENTS, "")));
  return { ...place, commands, needs: [...needs.values()], ...(incomplete && { incomplete }) };
}

export function needing(runner: TaskRunnerName, names: string[], folder: string): Steps {
  return { needs: names.map((name) => ({ runner, name, folder })) };
}

/** What a hook manager's file gives for one hook. Without steps, the manager has nothing to run. */
export interface Managed {
  file: string;
  steps: Steps[];
}
