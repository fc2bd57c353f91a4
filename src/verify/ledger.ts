import type { CheckKind, RunOutcome } from "./commands/effect.ts";

/** What a conversation has shown so far, as bounded plain JSON. A `step` numbers its events in order. */
export interface Ledger {
  step: number;
  /** The latest changes to source, oldest first. */
  changes: Change[];
  /** Fingerprints of the source files that the conversation itself created. */
  created: string[];
  checks: Check[];
  /** The last step at which something unreadable, such as an unknown script, could have been each check. */
  doubts: Partial<Record<CheckKind | "trial", number>>;
  /** The lines seen of each file, as pairs of first and last; none for the whole file. Oldest first. */
  seen: Record<string, number[]>;
  /** Marks of the file names that no longer fit in `seen`. */
  forgotten?: string;
  /** When something was last read or run, source last edited, an agent last started, and one without a transcript. */
  times: { look?: number; edit?: number; delegation?: number; unrecorded?: number };
  /** The step of the last commit. */
  committed?: number;
  /** The step of a `git stash` that has not been popped. */
  stashed?: number;
  /** What test files have lost since tests last passed. */
  losses?: Record<string, Tally>;
  /** What the user's last prompt asked of tests: to remove some, or a change that may well do so. */
  licence?: "remove" | "rework";
}

export interface Change {
  step: number;
  path: string;
  /** The new text's hash less the old one's, so that changes which undo each other add up to 0. */
  delta: number;
  /** The file was put back from git or from a copy. */
  restored?: true;
  byAgent?: true;
}

export interface Check {
  step: number;
  kind: CheckKind;
  outcome: RunOutcome;
  /** Masked and cut short. */
  command: string;
  filters?: string[];
  remote?: true;
  background?: true;
  /** No more tests than this ran, where the output tells. */
  atMost?: number;
  /** How many tests there were, passing or not, where the output has one total. */
  total?: number;
  /** Marks of the words on the lines that report a failure. */
  failing?: string;
}

export interface Tally {
  /** The step before the first of these edits. */
  since?: number;
  skipped: number;
  tests: number;
  assertions: number;
  /** An edit took assertions out and put no new one in. */
  stripped?: true;
  /** A shell command took out lines without showing them. */
  cut?: true;
  deleted?: true;
}

export function emptyLedger(): Ledger {
  return { step: 0, changes: [], created: [], checks: [], doubts: {}, seen: {}, times: {} };
}
