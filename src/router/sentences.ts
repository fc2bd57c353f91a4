import type { Cue } from "./cues.ts";
import type { Model } from "./model/model.ts";
import { phrasesOf } from "./phrases.ts";
import { endsClause, endsSentence } from "./words.ts";

export type Mood = "order" | "suggestion" | "question" | "statement";

export interface Sentence {
  mood: Mood;
  /** The groups of `corpus/vocabulary/cues.txt` that its phrases are in, up to any condition: "warn if it fails". */
  cues: Cue[];
  /** The groups of its first phrase. */
  opening: Cue[];
  /** The words that no group lists. */
  subjects: string[];
}

/** `anywhere` has the cues of all the sentence's phrases, and `openers` of those that open a clause. */
function moodOf(anywhere: readonly Cue[], openers: readonly Cue[], asks: boolean): Mood {
  const opensAsking = openers.includes("question");
  const orders = openers.includes("verb") || anywhere.includes("request");
  // In "how do I run it, and set the port?" the verb is part of the question.
  if (orders && !(opensAsking && asks && !openers.includes("request"))) return "order";
  if (anywhere.includes("suggestion")) return "suggestion";
  return asks || opensAsking || anywhere.includes("enquiry") ? "question" : "statement";
}

export function sentencesOf(model: Model, words: readonly string[]): Sentence[] {
  const sentences: Sentence[] = [];
  let all: Cue[] = [];
  let openers: Cue[] = [];
  let subjects: string[] = [];
  let opening: Cue[] | undefined;
  let atStart = true;
  const close = (asks: boolean): void => {
    const condition = all.indexOf("condition");
    const mood = moodOf(all, openers, asks);
    // "If I reload it fails" reports what happened; "if it fails, retry" does not.
    const cues = condition < 0 || (mood === "statement" && opening?.includes("condition"))
      ? all
      : all.slice(0, condition);
    if (opening) sentences.push({ mood, cues, opening, subjects });
    [all, openers, subjects, opening] = [[], [], [], undefined];
  };
  for (const phrase of phrasesOf(model, "cues", words)) {
    const word = words[phrase.start]!;
    const groups = phrase.groups as Cue[];
    if (endsSentence(word)) close(word === "?");
    if (endsClause(word)) {
      atStart = true;
      continue;
    }
    opening ??= groups;
    all.push(...groups);
    if (groups.length === 0) subjects.push(word);
    if (atStart) openers.push(...groups);
    atStart &&= groups.includes("lead-in");
  }
  close(false);
  return sentences;
}
