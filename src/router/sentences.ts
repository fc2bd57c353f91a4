import type { Cue } from "./cues.ts";
import { includesAny } from "./includes_any.ts";
import type { Model } from "./model/model.ts";
import { type FoundPhrase, phrasesOf } from "./phrases.ts";
import { endsClause, endsSentence } from "./words.ts";

export type Mood = "order" | "suggestion" | "question" | "statement";

export interface Sentence {
  mood: Mood;
  /** The groups of `corpus/vocabulary/cues.txt` that its phrases are in, up to any condition: "warn if it fails". */
  cues: Cue[];
  /** Those of what it states as a fact, before it orders, asks or supposes: "it is blank, please fix it". */
  stated: Cue[];
  /** The groups of its first phrase. */
  opening: Cue[];
  /** The words that no group lists. */
  subjects: string[];
}

const PREDICATES = "is are was has does did doesnt didnt isnt wont still now fails failed crashes broke".split(" ");
const ENDS_STATEMENT: readonly Cue[] = ["request", "suggestion", "supposition"];

/** "Build fails" and "save button is dead" open with a thing, not an order. */
function isNoun(phrases: readonly FoundPhrase[], index: number, words: readonly string[]): boolean {
  if (!phrases[index]!.groups.includes("noun")) return false;
  const next = phrases[index + (phrases[index + 1]?.groups.length === 0 ? 2 : 1)];
  return next !== undefined && PREDICATES.includes(words[next.start]!);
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
  // Places in `all`: where the statement ended, and where the last clause began.
  let statedEnd: number | undefined;
  let clauseStart = 0;
  const close = (asks: boolean): void => {
    const condition = all.indexOf("condition");
    const mood = moodOf(all, openers, asks);
    // "If I reload it fails" reports what happened; "if it fails, retry" does not.
    const cues = condition < 0 || (mood === "statement" && opening?.includes("condition"))
      ? all
      : all.slice(0, condition);
    if (mood !== "statement" && opening?.includes("case")) statedEnd = 0;
    const stated = cues.slice(0, statedEnd ?? (mood === "question" ? clauseStart : undefined));
    if (opening) sentences.push({ mood, cues, stated, opening, subjects });
    [all, openers, subjects, opening, statedEnd] = [[], [], [], undefined, undefined];
  };
  const phrases = phrasesOf(model, "cues", words);
  for (let index = 0; index < phrases.length; index++) {
    const phrase = phrases[index]!;
    const word = words[phrase.start]!;
    const groups = phrase.groups as Cue[];
    if (endsSentence(word)) close(word === "?");
    if (endsClause(word)) {
      atStart = true;
      clauseStart = all.length;
      continue;
    }
    opening ??= groups;
    const opens = atStart && !isNoun(phrases, index, words);
    const demands = opens && (groups.includes("verb") || groups.includes("question"));
    if (demands || includesAny(groups, ENDS_STATEMENT)) statedEnd ??= all.length;
    all.push(...groups);
    if (groups.length === 0) subjects.push(word);
    if (opens) openers.push(...groups);
    atStart &&= groups.includes("lead-in");
  }
  close(false);
  return sentences;
}
