import { hashOf, unspacedWords, type WordIndex } from "./word_index.ts";

const WORD_LENGTH = { usual: 4, most: 16 };
/** Thai vowels and tone marks that belong to the letter before them, and those that belong to the next. */
const [FOLLOWING, LEADING] = ["ะัาำิีึืฺุู็่้๊๋์ํ", "เแโใไ"];

/**
 * Cuts a run of a script without spaces at the longest words that the indexes know, since no other word can match.
 * The dictionary that split the notes would take 8 ms to start.
 */
export function splitByIndexes(run: string, indexes: WordIndex[]): string[] {
  const vocabularies = indexes.map(unspacedWords).filter(({ length }) => length);
  if (!vocabularies.length) return [];
  const mayCut = (at: number): boolean => !FOLLOWING.includes(run[at] ?? " ") && !LEADING.includes(run[at - 1] ?? " ");
  const knownAt = (start: number): string | undefined => {
    for (let end = Math.min(run.length, start + WORD_LENGTH.most); end > start + 1; end--) {
      const hash = mayCut(end) && hashOf(run.slice(start, end));
      if (hash && vocabularies.some((hashes) => hashes.includes(hash))) return run.slice(start, end);
    }
  };
  const words: string[] = [];
  // What is unknown still makes the request longer, so it counts as words of the usual length.
  let unknown = "";
  for (let at = 0; at < run.length;) {
    const known = mayCut(at) ? knownAt(at) : undefined;
    if (known || unknown.length === WORD_LENGTH.usual) words.push(unknown, known ?? "");
    unknown = known ? "" : (unknown.length === WORD_LENGTH.usual ? "" : unknown) + run[at];
    at += known?.length ?? 1;
  }
  return [...words, unknown].filter(Boolean);
}
