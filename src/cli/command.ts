export interface Flag {
  summary: string;
  /** The placeholder of the flag's value, or its only allowed values. A flag with neither is a switch. */
  value?: string | readonly string[];
}

/** A parsed command line. The flags' names and choices and the number of words are already checked. */
export interface CommandLine {
  words: string[];
  switches: Set<string>;
  values: Record<string, string | undefined>;
}

/** Returns the exit code; nothing means 0. A thrown error is printed and gives 1, a `UsageError` 2. */
export type RunCommand = (call: CommandLine) => number | void | Promise<number | void>;

export interface Command {
  summary: string;
  /** The words after the command's name, as the usage line shows them. */
  usage?: string;
  /** The least and the most words; none by default. */
  arity?: [number, number];
  /** What the shell offers for the first word. */
  completes?: readonly string[] | "files";
  flags?: Record<string, Flag>;
  /** Absent for `hook`, which starts before any of the command line's code is loaded. */
  load?: () => Promise<{ run: RunCommand }>;
}

export class UsageError extends Error {}

/** The choice that `word` names, in any letter case. */
export function oneOf<T extends string>(word: string | undefined, choices: readonly T[], what: string): T {
  const choice = choices.find((candidate) => candidate === word?.toLowerCase());
  if (choice) return choice;
  throw new UsageError(`${word ? `unknown ${what} "${word}"` : `missing ${what}`}: use ${choices.join(", ")}`);
}
