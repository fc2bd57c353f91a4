import type { RunClaim } from "../claims/run_claims.ts";
import type { CheckKind } from "../commands/effect.ts";
import type { Match } from "../patterns.ts";
import type { ENGLISH_PHRASES } from "./english.ts";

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

export type PhraseName = keyof typeof ENGLISH_PHRASES;

/** What the words of one sentence claim. */
export type Reading = Omit<RunClaim, "sentence" | "form" | "admitsFailure" | "admitsAge">;

/** One way of saying that a check passed, or that work was committed or pushed. It reads a `plainSentence`. */
export interface RunForm extends Omit<Phrase, "asserted"> {
  cue: RegExp;
  /** What a match claims, or in a few words why it claims nothing. */
  read(match: Match, sentence: string): Reading[] | string;
}

export interface Language {
  /** The more exact forms come first: a kind that one has read in a sentence is not read again. */
  runForms: RunForm[];
  phrases: Partial<Record<PhraseName, Phrase[]>>;
  /** Why the words from `start` to `end` of a sentence in lower case are not said as a fact about the present. */
  hedgeOf(sentence: string, start: number, end: number): string | undefined;
  /** Words that hedge what another language's forms find in a mixed sentence. */
  hedgesOtherLanguages?: RegExp;
  /** The checks that a sentence in lower case names. */
  kindsNamed(sentence: string): CheckKind[];
}
