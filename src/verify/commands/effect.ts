import type { ProjectCheckKind } from "../../mode/config.ts";

export type CheckKind = ProjectCheckKind | "commit" | "push";

/** `empty`: no test ran. `missing`: the runner was not found. */
export type RunOutcome = "passed" | "failed" | "empty" | "missing" | "timeout" | "unknown";

export type Ecosystem =
  | "js"
  | "python"
  | "go"
  | "rust"
  | "php"
  | "ruby"
  | "jvm"
  | "dotnet"
  | "shell"
  | "css"
  | "markdown";

export interface ShellRun {
  command: string;
  /** Both streams, possibly only their head and tail. */
  output: string;
  cwd: string;
  /** What the host saw of the whole line. A pipe hides failures. */
  status: "ok" | "failed" | "interrupted" | "background";
}

export interface TestCounts {
  passed?: number;
  failed?: number;
  skipped?: number;
  total?: number;
}

export interface CheckEffect {
  type: "check";
  kinds: CheckKind[];
  outcome: RunOutcome;
  /** The step concerned, uncut. Of git only the subcommand, as in `git push`: its options are in the shell line. */
  command: string;
  /** The paths, names and packages that narrow the run. */
  filters: string[];
  /** A result from CI. */
  remote?: boolean;
  /** The absolute folder that it ran in. Absent if that is a guess. */
  folder?: string;
  /** Whose files the tools behind it read. Absent if that is unknown or open-ended. */
  ecosystems?: Ecosystem[];
  /** Only where the output gives whole totals. */
  counts?: TestCounts;
  /** The number of lint, type or build errors, where it is stated. */
  problems?: number;
  /** Up to 8 names of failing tests, or `file:line rule` of errors. */
  failures?: string[];
  /** In a failed test run: up to 30 tests, files or packages shown as passing. */
  passes?: string[];
  /** In a failed task: the command inside it that failed. */
  part?: string;
  /** It ran inside a git hook. */
  byHook?: true;
  /** A hook turned this commit or push down. */
  hookRefused?: true;
  /** This commit or push was told to leave out hooks. */
  skipsHooks?: true;
  /** It finished and printed something, its exit status is hidden, and no report understood the output. */
  unreadable?: true;
}

export interface EditEffect {
  type: "edit";
  /** Absolute. It is a folder or a glob when the command does not name its files. */
  path: string;
  how: "in-place" | "overwrite" | "append" | "remove" | "move" | "copy" | "git" | "patch";
  /** The step's own words and here-document, at most 20,000 characters. */
  text: string;
  deleted?: true;
  /** Put back from git or from a backup copy. */
  restored?: true;
  /** On the source of a move: where it went. */
  movedTo?: string;
  /** `rm -f`, which succeeds whether or not the file was there. */
  forced?: true;
}

export type Effect =
  | CheckEffect
  /** An unrecognised program, and the kinds of check that it could have been. */
  | { type: "script"; command: string; kinds: CheckKind[] }
  /** The project's code was tried by hand. */
  | { type: "trial" }
  | EditEffect
  /** Without `lines`, the whole file or an unknown part of it was shown. `path` may be a glob. */
  | { type: "read"; path: string; lines?: [number, number][] };
