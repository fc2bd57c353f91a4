import type { TaskRunnerName } from "../../../tasks/tasks.ts";

/** A program that runs a project's named tasks. Its patterns see trimmed lines, with and without their prefixes. */
export interface TaskRunner {
  /** Program names, each with its subcommand where it has one. */
  commands: string[];
  /** The kind of file that defines its tasks. */
  reads?: TaskRunnerName;
  /** Subcommands that may stand before the task's name. */
  verbs?: string;
  /** Options that take a value, beside those below. */
  valued?: string;
  /** Options that limit it to some packages of a workspace. */
  packages?: string;
  /** Options that extend it to all of them. */
  everywhere?: string;
  /** Options that name the folder to run in. */
  folder?: string;
  /** Options whose values are the tasks. Its operands then are none. */
  named?: string;
  /** Every operand is a task. */
  several?: true;
  /** What it is taken to run when given no task. */
  defaultName?: string;
  /** It runs an installed program when no task has the name. */
  runsPrograms?: true;
  /** The arguments in the usual form, where it has others. */
  rewrite?(args: string[]): string[];
  /** Global. How it announces a `command`, and the `name` of the task where it tells that. */
  banner?: RegExp;
  /** A banner shows a whole task, not one of its lines. */
  announcesAll?: true;
  /** It prints commands bare, unless the task tells it not to. */
  echoes?: true;
  /** Global. A task failed. The first group that matched, if any, is its name. */
  failed?: RegExp;
  /** Every task succeeded. */
  passed?: RegExp;
  /** There is no such task. */
  missing?: RegExp;
  /** Global. There was nothing to do, for the task in the first group that matched, if any. */
  idle?: RegExp;
}
