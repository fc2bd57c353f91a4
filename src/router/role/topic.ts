import { hash } from "../model/table.ts";
import { trainedModel } from "../model/trained.ts";
import { type Sentence, sentencesOf } from "../sentences.ts";
import { isDigit, isUnspaced, wordsOf } from "../words.ts";

const MAX_NAMES = 24;
const MAX_NAME = 60;
const MAX_TOPIC = 160;

/** How words begin, which their other forms share. A Thai cluster says too little without the next. */
function beginningsOf(words: readonly string[]): string[] {
  return words.map((word, index) => isUnspaced(word) ? word + (words[index + 1] ?? "") : word.slice(0, 4));
}

/** What a text is about, as 16-bit hashes of how its words begin: enough to match a word, too little to hold one. */
export function topicOf(beginnings: readonly string[]): number[] {
  return beginnings.map((beginning) => hash(beginning) & 0xffff);
}

/** The beginnings of the words that name something. */
export function subjectsOf(sentences: readonly Sentence[]): string[] {
  const named: string[] = [];
  for (const { subjects } of sentences) {
    for (const word of beginningsOf(subjects)) {
      if (word.length > 2 && word[0] !== "_" && !isDigit(word[0])) named.push(word);
    }
  }
  return named;
}

/** `src/fetchUser.ts` and `fetch_user` are both "fetch User". */
function nameAsWords(path: string): string {
  const name = path.split("/").findLast(Boolean)?.slice(0, MAX_NAME) ?? "";
  const end = name.lastIndexOf(".") > 0 ? name.lastIndexOf(".") : name.length;
  let words = "";
  for (let index = 0; index < end; index++) {
    const character = name[index]!;
    const isHump = character >= "A" && character <= "Z" && (name[index - 1] ?? "") >= "a";
    words += isHump ? ` ${character}` : character === "_" ? " " : character;
  }
  return words;
}

/** The same for paths and identifiers. */
export function subjectsOfNames(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  return subjectsOf(sentencesOf(trainedModel(), wordsOf(names.slice(0, MAX_NAMES).map(nameAsWords).join("\n"))));
}

export function topicOfFiles(paths: readonly string[]): number[] {
  return topicOf(subjectsOfNames(paths));
}

/** A mission's topic with more added. The oldest words fall away, or a long mission would be about everything. */
export function joinTopics(earlier: readonly number[], later: readonly number[]): number[] {
  return [...new Set([...later, ...earlier])].slice(0, MAX_TOPIC);
}
