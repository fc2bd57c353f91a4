import type { Model, Vocabulary } from "./model/model.ts";
import { digitAt, hash, lookUp } from "./model/table.ts";

/** A run of words, from `start` up to `end`, and the vocabulary's groups that list it. */
export interface FoundPhrase {
  start: number;
  end: number;
  groups: string[];
}

/**
 * Cuts words into the longest phrases that the vocabulary lists; a word that it lacks is a phrase with no group.
 * The table holds every beginning of a phrase too, so a search stops at the first word that leads nowhere.
 */
export function phrasesOf(model: Model, vocabulary: Vocabulary, words: readonly string[]): FoundPhrase[] {
  const root = hash(vocabulary);
  const phrases: FoundPhrase[] = [];
  for (let start = 0; start < words.length;) {
    let end = start + 1;
    let listed = "";
    for (let next = start, key = root; next < words.length; next++) {
      key = hash(words[next]!, key);
      const entry = lookUp(model.table, key);
      if (entry === undefined) break;
      if (entry === "") continue;
      listed = entry;
      end = next + 1;
    }
    const groups: string[] = [];
    for (let index = 0; index < listed.length; index++) {
      groups.push(model.groups[vocabulary][digitAt(listed, index)] ?? "");
    }
    phrases.push({ start, end, groups });
    start = end;
  }
  return phrases;
}
