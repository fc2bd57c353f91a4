import type { Model, Vocabulary } from "../../src/router/model/model.ts";
import { DIGITS, hash, toDigit } from "../../src/router/model/table.ts";
import { stemOf, wordsOf } from "../../src/router/words.ts";

/** Concepts match any inflection. Replies and cues match as written: "fixed" approves, "fix" does not. */
const FOLDING: Record<Vocabulary, (word: string) => string> = {
  concepts: stemOf,
  replies: (word) => word,
  cues: (word) => word,
};

/** A slip in the first letters too often gives another word: "refactor", "reactor". */
const SURE_LETTERS = 3;

/** A vocabulary file has `[group]` headings, each followed by lines of comma-separated phrases, and `#` comments. */
export function parseVocabulary(text: string): [group: string, phrase: string][] {
  let group = "";
  return text.split("\n").map((line) => line.trim()).flatMap((line) => {
    if (line.startsWith("[")) group = line.slice(1, -1).toLowerCase();
    if (line.startsWith("[") || line.startsWith("#")) return [];
    return line.split(",").map((phrase) => phrase.trim()).filter(Boolean).flatMap(spellingsOf)
      .map((phrase): [string, string] => [group, phrase]);
  });
}

/** The slips of a typist: two letters swapped, or one left out or a wrong vowel once the word is under way. */
function misspellingsOf(word: string): string[] {
  return [...word].flatMap((letter, at) => {
    const withLetter = (other: string): string => word.slice(0, at) + other + word.slice(at + 1);
    const swapped = word.slice(0, at) + word.slice(at + 1, at + 2) + letter + word.slice(at + 2);
    if (at < SURE_LETTERS) return at === 0 ? [] : [swapped];
    return [swapped, withLetter(""), ...("aeio".includes(letter) ? [..."aeio"].map(withLetter) : [])];
  });
}

/** A word after `~` stands for its misspellings too. */
function spellingsOf(phrase: string): string[] {
  return phrase.startsWith("~") ? [phrase.slice(1), ...misspellingsOf(phrase.slice(1))] : [phrase];
}

/** Adds a vocabulary's phrases to `entries`, as `phrasesOf` walks them, and returns the names of its groups. */
function compile(name: Vocabulary, entries: Map<number, string>): string[] {
  const listing = parseVocabulary(
    Deno.readTextFileSync(new URL(`../../corpus/vocabulary/${name}.txt`, import.meta.url)),
  );
  const groups = [...new Set(listing.map(([group]) => group))];
  if (groups.length > DIGITS) throw new Error(`Cannot compile "${name}.txt": it has more than ${DIGITS} groups`);
  for (const [group, phrase] of listing) {
    let key = hash(name);
    for (const word of wordsOf(phrase)) {
      key = hash(FOLDING[name](word), key);
      entries.set(key, entries.get(key) ?? "");
    }
    const digit = toDigit(groups.indexOf(group));
    const listed = entries.get(key) ?? "";
    if (!listed.includes(digit)) entries.set(key, listed + digit);
  }
  return groups;
}

export function compileVocabularies(): { groups: Model["groups"]; entries: Map<number, string> } {
  const entries = new Map<number, string>();
  const groups = {
    concepts: compile("concepts", entries),
    replies: compile("replies", entries),
    cues: compile("cues", entries),
  };
  return { groups, entries };
}
