import type { CheckEffect, CheckKind, Ecosystem, RunOutcome } from "../commands/effect.ts";
import type { BanEvidence, ReportEvidence, WeakeningEvidence } from "./rule_evidence.ts";

/** A ledger of another version is built anew from the transcript. */
export const LEDGER_VERSION = 2;

/** What a conversation has shown so far, as bounded plain JSON. Only this folder writes to it. */
export interface Ledger {
  version: number;
  /** Numbers the events in order. */
  step: number;
  /** Counts the user's prompts, from 1. */
  turn: number;
  /** The step and the time of the user's last prompt. */
  turnStep: number;
  turnTime: number;
  /** The turn in hand runs at `full` or `ultra`. */
  strict?: true;
  /** The latest changes to source, oldest first. */
  changes: Change[];
  /** Fingerprints of the source files that the conversation itself created. */
  created: string[];
  /** The latest runs of each kind, oldest first. */
  runs: CheckRun[];
  /** The last step at which something that cannot be read, such as an unknown script, may have been each check. */
  unreadResults: Partial<Record<CheckKind | "trial", number>>;
  /** The lines seen of each file, as pairs of first and last; none for the whole file. Oldest first. */
  seen: Record<string, number[]>;
  /** Hashed names of the files that no longer fit in `seen`. */
  forgotten?: string;
  /** When each of these last happened. */
  times: {
    /** Something was read or run. */
    look?: number;
    edit?: number;
    /** An agent was started, and one without a transcript. */
    delegation?: number;
    unrecorded?: number;
    /** The user said to skip the checks. */
    checksWaived?: number;
    /** A check failed with the work stashed away. */
    baselineFailure?: number;
  };
  /** The step of the last commit. */
  committed?: number;
  /** The step of a `git stash` that has not been popped. */
  stashed?: number;
  /** The step at which the model first told the user of a failure, since the latest one that it has told of. */
  failureTold?: number;
  /** The same for a failure that it said would stay: an old one, or one that needs a service. */
  failureExcused?: number;
  weakening?: WeakeningEvidence;
  reports?: ReportEvidence;
  bans?: BanEvidence;
}

export interface Change {
  step: number;
  time: number;
  /** From the project's root. A folder or a glob where a command did not name its files. */
  path: string;
  /** The new text's hash less the old one's, so that changes which undo each other add up to 0. */
  delta: number;
  /** How many lines it added or took out, whichever is more. Absent where the text is unknown. */
  lines?: number;
  /** Only comments or white space changed. */
  cosmetic?: true;
  /** The file was put back from git or from a copy. */
  restored?: true;
  byAgent?: true;
  /** Made at `full` or `ultra`. */
  strict?: true;
}

/** One kind of check, as one command ran it. */
export interface CheckRun {
  step: number;
  turn: number;
  time: number;
  kind: CheckKind;
  outcome: RunOutcome;
  /** Masked, and shortened around its filters. */
  command: string;
  filters?: string[];
  /** Where it ran, unless that was the project's root. */
  folder?: string;
  ecosystems?: Ecosystem[];
  counts?: CheckEffect["counts"];
  problems?: number;
  /** The first few failing tests or errors, by name. */
  failures?: string[];
  /** Hashed words of the names of all that failed, and of what passed in a run that failed. */
  failingWords?: string;
  passingWords?: string;
  /** For a failure: the last run that passed over the same ground, if source has changed since. */
  brokeAfter?: Pick<CheckRun, "step" | "turn" | "time" | "command">;
  /** For a failure: when all that fails in it was first seen to fail. */
  failingSince?: number;
  remote?: true;
  background?: true;
  byHook?: true;
  /** It printed something, and neither that nor an exit status told the result. */
  unreadable?: true;
}

export function emptyLedger(): Ledger {
  return {
    version: LEDGER_VERSION,
    step: 0,
    turn: 0,
    turnStep: 0,
    turnTime: 0,
    changes: [],
    created: [],
    runs: [],
    unreadResults: {},
    seen: {},
    times: {},
  };
}
