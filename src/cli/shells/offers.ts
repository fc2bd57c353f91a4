import type { Command, Flag } from "../command.ts";

/** What can be completed at one position: file names, or these words, which may be none. */
export type Choices = "files" | readonly string[];

export interface FlagOffer {
  name: string;
  summary: string;
  /** Absent for a switch. */
  value?: Choices;
}

export interface Completion {
  name: string;
  summary: string;
  flags: FlagOffer[];
  /** A list is for the first word only; files are for every word. */
  words: Choices;
}

export const TOP_FLAGS: FlagOffer[] = [
  { name: "help", summary: "show the commands" },
  { name: "version", summary: "show the version" },
];

/** The command table as every shell's script needs it. */
export function offersOf(commands: Record<string, Command>): Completion[] {
  return Object.entries(commands).map(([name, { summary, flags, completes = [] }]) => ({
    name,
    summary,
    flags: Object.entries<Flag>({ ...flags, help: { summary: "show this help" } }).map(flagOffer),
    words: completes,
  }));
}

function flagOffer([name, { summary, value }]: [string, Flag]): FlagOffer {
  return { name, summary, value: value === "FILE" ? "files" : typeof value === "string" ? [] : value };
}
