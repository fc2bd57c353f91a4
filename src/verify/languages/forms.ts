import type { RunClaim } from "../claims/run_claim.ts";
import type { Match } from "../patterns.ts";

/** One way of saying something, with examples that a test runs. */
export interface Phrase {
  name: string;
  /** Tried on each sentence, in lower case. */
  pattern: RegExp;
  /** A long pattern is slow to compile, so it waits for a sentence with this in it. */
  cue?: RegExp;
  matches: string[];
  rejects: string[];
  /** Must pass the language's hedges: no plan, question, denial or quotation. */
  asserted?: true;
}

/** What the words of one sentence claim. */
export type ClaimReading = Omit<RunClaim, "sentence" | "form" | "admitsFailure" | "admitsAge">;

/** One way of saying that a check passed, or that work was committed or pushed. It reads a `plainSentence`. */
export interface RunForm extends Omit<Phrase, "asserted"> {
  cue: RegExp;
  /** What a match claims, or in a few words why it claims nothing. */
  read(match: Match, sentence: string): ClaimReading[] | string;
}
