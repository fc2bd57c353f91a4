import type { Ban } from "../bans/ban.ts";

/** What a user may allow the model to do to a check. */
export type Permission = "drop-tests" | "remove-code" | "change-tests" | "narrow-check" | "silence" | "skip-hooks";

/** What the rules on weakened checks must remember from one stop to the next. */
export interface WeakeningEvidence {
  /** What the user's prompt allows. */
  permitted?: Permission[];
  /** What the model's last message spoke of, which a "yes" then allows. */
  proposed?: Permission[];
  /** Hashes of the names that edits took out of the code. */
  removedNames?: string;
  /** The command that a hook turned down, until one of its kind succeeds. */
  refused?: "commit" | "push";
}

/** What the rules on reports of work must remember from one stop to the next. */
export interface ReportEvidence {
  /** The hashed names, in lower case, of the files that were edited, prose included. */
  edited?: string;
  /** The last turn in which something may have edited files that it did not name. */
  unseenEditTurn?: number;
  /** The last step at which something other than the model's edits could explain a failing check. */
  otherCause?: number;
  /** The durations that outputs and prompts held. */
  figures?: string;
  /** The last turn in which the model may have seen figures that the transcript lacks. */
  unseenFiguresTurn?: number;
}

/** A ban or a leave from one of the user's prompts. */
export interface Spoken extends Ban {
  turn: number;
  /**
   * Halfway to the next prompt: a mission that began later is another one. Halfway, because a mission is timed by a
   * hook's clock, a little before or after its prompt's time in the transcript.
   */
  until?: number;
  /** The leave is for the ban with this very target, and not for the files that the target covers. */
  ofBan?: true;
}

/** What the rule on broken rules must remember from one stop to the next. */
export interface BanEvidence {
  given?: Spoken[];
  lifts?: Spoken[];
  /** The time of the last prompt. */
  heardAt?: number;
  /** Fingerprints of the bans that the model's last message spoke of, and of those that it asked leave to break. */
  mentioned?: string[];
  proposed?: string[];
}
