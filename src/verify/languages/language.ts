import type { CheckKind } from "../commands/effect.ts";
import type { ENGLISH_PHRASES } from "./english/phrases.ts";
import type { Phrase, RunForm } from "./forms.ts";

export type PhraseName = keyof typeof ENGLISH_PHRASES;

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
