import { fingerprint } from "../store/text.ts";
import { isUnspaced, termOf, wordsOf } from "./terms.ts";

/** What is searched for and found: a fact, a line of a page, a document. */
export interface Note {
  /** Where its source has it. */
  offset: number;
  text: string;
  /** What it is about, where it says so itself: a file's name, a heading. */
  name?: string;
}

/**
 * Notes as the hashes of their terms. It holds no text and is used as it lies on disk: the number of notes, whether
 * any is in a script without spaces, then each note as `START`, its offset, its numbers of name terms and of all terms
 * (each plus 1), and those terms. The engine's own `lastIndexOf` scans that faster than a hook could load postings,
 * and a new note is simply appended.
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
  nameLength: number;
  length: number;
}

/** The index of some notes, after those of an `earlier` one. Their words are added to `known`. */
export function buildIndex(
  notes: Note[],
  earlier: WordIndex = new Uint32Array(HEADER),
  known?: Set<string>,
): WordIndex {
  const added: number[] = [];
  const termsOf = (text: string): string[] => wordsOf(text).map((word) => (known?.add(word), termOf(word)));
  for (const { offset, text, name = "" } of notes) {
    const terms = new Set(termsOf(name));
    const nameLength = terms.size;
    for (const term of termsOf(text)) terms.add(term);
    added.push(START, offset + 1, nameLength + 1, terms.size + 1);
    for (const term of terms) added.push(hashOf(term));
  }
  const index = new Uint32Array(earlier.length + added.length);
  index.set(earlier);
  index.set(added, earlier.length);
  index[0]! += notes.length;
  index[1] ||= Number(notes.some(({ text, name = "" }) => isUnspaced(name + text)));
  return index;
}

export function noteCount(index: WordIndex): number {
  return index[0]!;
}

export function hasUnspaced(index: WordIndex): boolean {
  return index[1] === 1;
}

/** The last `most` notes that hold a term, and how many do in all: past `most`, an estimate. */
export function holdersOf(index: WordIndex, term: string, most: number): { holders: Holder[]; total: number } {
  const hash = hashOf(term);
  const holders: Holder[] = [];
  let start = index.length;
  for (let at; holders.length < most && (at = index.lastIndexOf(hash, start - 1)) >= 0;) {
    start = index.lastIndexOf(START, at);
    const nameLength = index[start + 2]! - 1;
    const isInName = at - start - NOTE_HEADER < nameLength;
    holders.push({ offset: index[start + 1]! - 1, isInName, nameLength, length: index[start + 3]! - 1 });
  }
  return { holders, total: holders.length < most ? holders.length : most * index.length / (index.length - start) };
}

export function hashOf(text: string): number {
  return (parseInt(fingerprint(text), 36) | HASH_BIT) >>> 0;
}
