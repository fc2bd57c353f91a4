import type { Model } from "./model/model.ts";
import { phrasesOf } from "./phrases.ts";
import { endsClause, endsSentence } from "./words.ts";

export type Mood = "order" | "suggestion" | "question" | "statement";

export interface Sentence {
  mood: Mood;
  /** The groups of `corpus/vocabulary/cues.txt` that its phrases are in, up to any condition: "warn if it fails". */
  cues: string[];
  /** The groups of its first phrase. */
  opening: string[];
  /** The words that no group lists. */
  subjects: string[];
}

/** The groups that decide a sentence's mood: those of any phrase, and those of a phrase that opens a clause. */
function moodOf(anywhere: readonly string[], openers: readonly string[], asks: boolean): Mood {
  const opensAsking = openers.includes("question");
  const orders = openers.includes("verb") || anywhere.includes("request");
  // In "how do I run it, and set the port?" the verb is part of the question.
  if (orders && !(opensAsking && asks && !openers.includes("request"))) return "order";
  if (anywhere.includes("suggestion")) return "suggestion";
  return asks || opensAsking || anywhere.includes("enquiry") ? "question" : "statement";
}

export function sentencesOf(model: Model, words: readonly string[]): Sentence[] {
  const sentences: Sentence[] = [];
  let all: string[] = [];
  let openers: string[] = [];
  let subjects: string[] = [];
  let opening: string[] | undefined;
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
  for (const { start, groups } of phrasesOf(model, "cues", words)) {
    const word = words[start]!;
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
