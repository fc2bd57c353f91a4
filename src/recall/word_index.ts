import { fnvHash } from "../store/text.ts";
import { subjectOf } from "./query.ts";
import { isUnspaced, termOf, wordsOf } from "./terms.ts";
import { COMMON_TERMS, EMPTY_WORDS } from "./vocabulary.ts";

/** What is searched for and found: a fact, a line of a page, a document. */
export interface Note {
  /** Where its source has it. */
  offset: number;
  text: string;
  /** What it is about, where it says so itself: a file's name, a heading. */
  name?: string;
  /** Whether, lacking a name, it is taken to be about its first telling word. */
  isStatement?: boolean;
}

/**
 * Notes as the hashes of their terms. It holds no text and is used as it lies on disk: the number of notes; the number
 * of words in scripts without spaces, and those words; then each note as `START`, its offset, its numbers of name terms
 * and of all terms (each plus 1), and those terms, the name's or else the subject first. The runtime's `lastIndexOf` scans that faster than a hook could load
 * an inverted index, and a new note is simply appended.
 */
export type WordIndex = Uint32Array;

const HEADER = 2;
const START = 0;
const NOTE_HEADER = 4;
/** Set in every hash, which keeps it apart from the other numbers. */
const HASH_BIT = 0x80000000;

/** A note that holds a term. */
export interface Holder {
  offset: number;
  isInName: boolean;
  isSubject: boolean;
  nameLength: number;
  length: number;
}

/** The index of some notes, after those of an `earlier` one. Their words are added to `words`. */
export function buildIndex(
  notes: Note[],
  earlier: WordIndex = new Uint32Array(HEADER),
  words = new Set<string>(),
): WordIndex {
  const added: number[] = [];
  const termsOf = (own: string[]): string[] => own.map((word) => (words.add(word), termOf(word)));
  for (const { offset, text, name = "", isStatement } of notes) {
    const terms = new Set(termsOf(wordsOf(name)));
    const nameLength = terms.size;
    const own = wordsOf(text);
    // The first place is the subject's, so a note without one fills it with a term that no query has.
    if (!nameLength) terms.add(termOf(isStatement && subjectOf(own) || ""));
    for (const term of termsOf(own)) terms.add(term);
    added.push(START, offset + 1, nameLength + 1, terms.size + 1);
    for (const term of terms) added.push(hashOf(term));
  }
  const unspaced = new Set(unspacedWords(earlier));
  const isFirst = unspaced.size === 0;
  for (const word of words) if (isUnspaced(word)) unspaced.add(hashOf(word));
  // These have to be told from a request's subject, whether or not a note has them.
  const listed = isFirst && unspaced.size ? (EMPTY_WORDS + COMMON_TERMS).split(" ").filter(isUnspaced) : [];
  for (const word of listed) unspaced.add(hashOf(word));
  const kept = earlier.subarray(HEADER + earlier[1]!);
  const index = new Uint32Array(HEADER + unspaced.size + kept.length + added.length);
  index.set([noteCount(earlier) + notes.length, unspaced.size, ...unspaced]);
  index.set(kept, HEADER + unspaced.size);
  index.set(added, index.length - added.length);
  return index;
}

export function noteCount(index: WordIndex): number {
  return index[0]!;
}

/** The hashes of its words in scripts without spaces. */
export function unspacedWords(index: WordIndex): Uint32Array {
  return index.subarray(HEADER, HEADER + index[1]!);
}

/** The last `most` notes that hold a term, and how many do in all: past `most`, an estimate. */
export function holdersOf(index: WordIndex, term: string, most: number): { holders: Holder[]; total: number } {
  const hash = hashOf(term);
  const holders: Holder[] = [];
  let start = index.length;
  for (let at; holders.length < most && (at = index.lastIndexOf(hash, start - 1)) >= HEADER + index[1]!;) {
    start = index.lastIndexOf(START, at);
    const nameLength = index[start + 2]! - 1;
    const place = at - start - NOTE_HEADER;
    holders.push({
      offset: index[start + 1]! - 1,
      isInName: place < nameLength,
      isSubject: place === 0 && nameLength === 0,
      nameLength,
      length: index[start + 3]! - 1,
    });
  }
  return { holders, total: holders.length < most ? holders.length : most * index.length / (index.length - start) };
}

export function hashOf(text: string): number {
  return (fnvHash(text) | HASH_BIT) >>> 0;
}
