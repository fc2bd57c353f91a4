import leven from "leven";
import { type QueryTerm, queryTerms } from "./query.ts";
import { rank } from "./ranking.ts";
import { isUnspaced, termOf } from "./terms.ts";
import { buildIndex, type Note } from "./word_index.ts";

/** A shorter word matches only itself: one letter turns any short word into another, and "force" is no typo of "for". */
const MIN_LENGTH = 3;
const LETTERS_PER_TYPO = 4;
const MAX_FORMS = 50;

export interface ScoredNote<T> {
  note: T;
  score: number;
  /** How much of the query it holds, from 0 to 1. */
  coverage: number;
}

/**
 * What a person's query finds among notes, best first, and the terms that it was read as. It is ranked as a request
 * is, but leniently: a word also finds those that start with it or, failing any, those that it may be a typo of.
 */
export function lookUp<T extends Omit<Note, "offset">>(
  notes: T[],
  query: string,
): { found: ScoredNote<T>[]; terms: string[] } {
  const typed = queryTerms(query);
  const telling = typed.filter(({ weight }) => weight > 0);
  const known = new Set<string>();
  const index = buildIndex(notes.map(({ text, name }, offset) => ({ offset, text, name })), undefined, known);
  const terms = (telling.length ? telling : typed.map((term) => ({ ...term, weight: 1 })))
    .map((term) => loosened(term, [...known]));
  const whole = terms.reduce((sum, { weight }) => sum + weight, 0);
  const found = rank([index], terms, Infinity).matches[0]!
    .map(({ offset, score, shared }) => ({ note: notes[offset]!, score, coverage: shared / whole }));
  return { found, terms: terms.flatMap(({ forms }) => forms) };
}

function loosened({ word, forms, weight }: QueryTerm, known: string[]): QueryTerm {
  if (word.length < MIN_LENGTH) return { word, forms, weight };
  // A script without spaces also has compounds that end in a word.
  const longer = known.filter(isUnspaced(word) ? (other) => other.includes(word) : (other) => other.startsWith(word));
  const typos = Math.round(word.length / LETTERS_PER_TYPO);
  const isMeant = (other: string): boolean =>
    other.length > MIN_LENGTH && other[0] === word[0] && leven(word, other) <= typos;
  const mayBeTypo = /^[a-z]{4,}$/.test(word) && !longer.length && !known.some((other) => forms.includes(termOf(other)));
  const like = (mayBeTypo ? known.filter(isMeant) : longer).sort((a, b) => a.length - b.length).slice(0, MAX_FORMS);
  return { word, forms: [...new Set([...forms, ...like.map(termOf)])], weight };
}
