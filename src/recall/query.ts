import { type Splitter, termOf, wordsOf } from "./terms.ts";
import { COMMON_TERMS, EMPTY_WORDS, SYNONYMS } from "./vocabulary.ts";

/** A long prompt states its request at the start or at the end. */
const REQUEST_ENDS = 1000;
const MAX_TERMS = 48;
const SUBJECT_WITHIN_WORDS = 8;
const WEIGHTS = { common: 0.4, pasted: 0.6 };

export interface QueryTerm {
  /** As it was typed. */
  word: string;
  /** The term itself, then those that count as the same. */
  forms: string[];
  /** How much it says about the subject, from 0 to 1. */
  weight: number;
}

export type Query = (split: Splitter) => QueryTerm[];

/** Words that only the whole `prompt` has were pasted, and count for less than those of the request. */
export function queryOf(request: string, prompt = request): Query {
  return (split) => {
    const termsIn = (text: string): QueryTerm[] =>
      queryTerms(`${text.slice(0, REQUEST_ENDS)} ${text.slice(REQUEST_ENDS).slice(-REQUEST_ENDS)}`, split)
        .filter(({ weight }) => weight > 0);
    const own = endsOf(termsIn(request), MAX_TERMS);
    if (prompt === request) return own;
    const pasted = termsIn(prompt).filter(({ forms }) => !own.some((term) => term.forms.includes(forms[0]!)));
    return [
      ...own,
      ...endsOf(pasted, MAX_TERMS / 2).map((term) => ({ ...term, weight: term.weight * WEIGHTS.pasted })),
    ];
  };
}

function endsOf(terms: QueryTerm[], most: number): QueryTerm[] {
  return terms.length > most ? [...terms.slice(0, most / 2), ...terms.slice(-most / 2)] : terms;
}

/** Each subject of a text once, those that weigh nothing included. */
export function queryTerms(text: string, split?: Splitter): QueryTerm[] {
  const terms = new Map<string, QueryTerm>();
  for (const word of wordsOf(text, split)) {
    const term = termOf(word);
    const group = SYNONYMS.find((group) => group.includes(` ${term} `));
    const weight = Math.max(weightOf(word, term), terms.get(group ?? term)?.weight ?? 0);
    terms.set(group ?? term, { word, forms: [...new Set([term, ...group?.trim().split(" ") ?? []])], weight });
  }
  return [...terms.values()];
}

/** What a statement is about, as a rule: its first telling word. "The queue is Redis" gives "queue". */
export function subjectOf(statement: string[]): string | undefined {
  return statement.slice(0, SUBJECT_WITHIN_WORDS).find((word) => weightOf(word, termOf(word)) === 1);
}

function weightOf(text: string, term: string): number {
  const isEmpty = [text, term, `${term}e`].some((form) => EMPTY_WORDS.includes(` ${form} `));
  const isNumber = Number.isInteger(Number(text));
  if (isEmpty || text.length < (isNumber ? 3 : 2)) return 0;
  const isWeak = COMMON_TERMS.includes(` ${term} `) || isNumber || isFragment(text);
  return isWeak ? WEIGHTS.common : 1;
}

/** The dictionary cuts a Thai loanword that it lacks into scraps, and "order" and "server" then share one. */
function isFragment(word: string): boolean {
  return word >= "\u0e01" && word < "\u0e80" && word.length <= (word.endsWith("\u0e4c") ? 4 : 2);
}
