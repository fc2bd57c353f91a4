import { fingerprint } from "../../store/text.ts";

const WIDTH = 4;

/** Adds words to a set that keeps a few characters of each one's hash. A wrong hit is rare and only ever lenient. */
export function withHashedWords(hashes: string, words: string[], limit: number): string {
  const added = [...new Set(words.map(hashOf))].filter((hash) => !hashes.includes(hash));
  return (hashes + added.join("")).slice(-limit * WIDTH);
}

export function hasHashedWord(hashes: string | undefined, word: string): boolean {
  return hashes?.includes(hashOf(word)) ?? false;
}

/** The words of a name or a line, however its language joins them. */
export function wordsOf(text: string): string[] {
  const words = text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z][a-z\d]+/g) ?? [];
  return words.map((word) => word.replace(/(?<=\w{3})s$/, ""));
}

function hashOf(word: string): string {
  return fingerprint(word).padStart(WIDTH, "0").slice(-WIDTH);
}
