import type { CheckKind, Ecosystem, TestCounts } from "../commands/effect.ts";

/** All that is known of one test runner, compiler or linter. The manual calls it a runner. */
export interface Tool {
  /** Program names, each with its subcommand or deciding option where it has one. */
  commands: string[];
  /** What people call it, in lower case. A name that is also an everyday word is left out. */
  spoken: string[];
  /** A pass proves them all. A failure disproves only the first. */
  kinds: CheckKind[];
  /** Whose files it reads. Absent if that is open-ended. */
  ecosystems?: Ecosystem[];
  /** None for a tool that is judged by its exit status alone. */
  reports: Report[];
  /** It prints nothing when all is well. */
  silent?: true;
  /** Options whose value narrows the run. */
  selectors?: string;
  /** Options that narrow the run by themselves. */
  narrowing?: string;
  /** Its operands are goals or remotes, and narrow nothing. */
  ignoresOperands?: true;
  /** It is run for another purpose and may check on the way, so it proves nothing and only casts doubt. */
  incidental?: true;
  /** What these arguments change in the record. With no kinds, the call checks nothing. */
  given?(args: string[]): Partial<Tool> | undefined;
}

/**
 * How a tool words its result. Patterns see trimmed lines of bounded length, without colour or blank lines.
 * `failed` outranks `passed`, which outranks `empty`.
 */
export interface Report {
  kind: CheckKind;
  failed?: RegExp;
  passed?: RegExp;
  empty?: RegExp;
  /** A sign of failure that other programs print too. It counts only when nothing else can have printed it. */
  suspect?: RegExp;
  /** It reports package by package, so a part of the output does not speak for the whole. */
  piecewise?: true;
  /** It prints its `passed` line after failures too, so that line needs the ones above it. */
  failsAbove?: true;
  /** Other tools word it alike, so it does not tell which one ran. */
  shared?: true;
  /** Its passing line is also that of a tool of another kind, so it counts only where this tool is known to run. */
  onlyIfCalled?: true;
  /** The totals of each summary in the text. */
  counts?(text: string): TestCounts[];
  /** Global. The first group that matched is a number of errors; several matches add up. */
  problems?: RegExp;
  /** Global. The groups of each match, joined by spaces, name a failing test or an error. */
  failures?: RegExp | ((text: string) => string[]);
  /** Global. Likewise for a passing test, file or package. */
  passes?: RegExp;
}

export const NO_CHECK: Partial<Tool> = { kinds: [] };
