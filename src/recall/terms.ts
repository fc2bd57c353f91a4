import { stemOf } from "../router/words.ts";
import { COMMON_WORDS, EMPTY_WORDS, SYNONYMS } from "./vocabulary.ts";

/** Thai, Lao, Myanmar, Khmer, kana and Han: scripts that put no space between words. */
export const UNSPACED_RUN = /[\u0e01-\u0e4e\u0e81-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30ff\u3400-\u9fff]+/g;
const SPACED_WORD = /[a-z\d\u00df-\u0dff\u1e00-\u1fff\uac00-\ud7a3]+/g;
/** A long prompt states its request at the start or at the end. */
const REQUEST_ENDS = 1000;
const MAX_TERMS = 48;

export interface Terms {
  /** Each term, and how much of a match it makes: 1 is enough. */
  weights: Map<string, number>;
  /** Finds every text that shares a term, and some that do not. Far quicker than taking a text's terms. */
  sieve: RegExp;
}

/** A request's terms. Splitting a script without spaces is slow to start, and of use only against texts in one. */
export type Query = (unspaced: boolean) => Terms;

let segmenter: Intl.Segmenter | undefined;

/** The stems of the words that say what a text is about. `retryWrapper.ts` gives "retry" and "wrapper". */
export function termsOf(text: string): Set<string> {
  const spaced = text.replace(/(?<=[\w*])\.[a-z]{1,4}\b|['’]/g, "").replace(/([a-z]{2})([A-Z][a-z])/g, "$1 $2");
  const terms = new Set<string>();
  for (const word of wordsIn(spaced.toLowerCase())) {
    const stem = word.at(-1)! <= "9" ? word : stemOf(word);
    if (!isAmong(EMPTY_WORDS, word, stem)) terms.add(stem);
  }
  // "GitHub" must also find "github".
  for (const name of text.match(/\b[A-Z]?[a-z]{2,20}[A-Z][a-z]{1,20}\b/g) ?? []) terms.add(stemOf(name.toLowerCase()));
  return terms;
}

export function queryOf(request: string): Query {
  const ends = `${request.slice(0, REQUEST_ENDS)} ${request.slice(REQUEST_ENDS).slice(-REQUEST_ENDS)}`;
  let [whole, spaced]: (Terms | undefined)[] = [];
  return (unspaced) => unspaced ? whole ??= weigh(ends) : spaced ??= weigh(ends.replace(UNSPACED_RUN, " "));
}

export function isUnspaced(text: string): boolean {
  return text.search(UNSPACED_RUN) >= 0;
}

function weigh(text: string): Terms {
  const all = [...termsOf(text)];
  const terms = all.length > MAX_TERMS ? [...all.slice(0, MAX_TERMS / 2), ...all.slice(-MAX_TERMS / 2)] : all;
  const weights = new Map<string, number>();
  for (const term of terms) {
    const weight = isAmong(COMMON_WORDS, term, term) || isFragment(term) ? 0.5 : 1;
    for (const form of formsOf(term)) weights.set(form, Math.max(weight, weights.get(form) ?? 0));
  }
  const starts = [...weights.keys()].map((term) => term.replace(/(?<=..)y$/, ""));
  return { weights, sieve: new RegExp(starts.join("|") || "$^", "i") };
}

/** A stem with its synonyms, or with its verb or noun: "migrate" and "migration". */
function formsOf(stem: string): string[] {
  const synonyms = SYNONYMS.find((group) => ` ${group} `.includes(` ${stem} `));
  if (synonyms) return synonyms.split(" ");
  if (stem.length > 5 && stem.endsWith("at")) return [stem, `${stem}ion`];
  return stem.length > 8 && stem.endsWith("ation") ? [stem, stem.slice(0, -"ion".length)] : [stem];
}

/** The dictionary cuts a Thai loanword that it lacks into scraps, and "order" and "server" then share one. */
function isFragment(term: string): boolean {
  return term >= "\u0e01" && term < "\u0e80" && term.length <= (term.endsWith("\u0e4c") ? 4 : 2);
}

/** Words of two characters or more, without bare numbers. */
function wordsIn(text: string): string[] {
  const words = [...text.match(SPACED_WORD) ?? [], ...(text.match(UNSPACED_RUN) ?? []).flatMap(segments)];
  return words.filter((word) => word.length > 1 && isNaN(Number(word)));
}

/** The dictionary words of a run. The dictionary knows the vowel sara am only whole, though it is also typed in two. */
export function segments(run: string): string[] {
  segmenter ??= new Intl.Segmenter("th", { granularity: "word" });
  return Array.from(segmenter.segment(run.replaceAll("\u0e4d\u0e32", "\u0e33")), ({ segment }) => segment);
}

function isAmong(list: string, word: string, stem: string): boolean {
  return list.includes(` ${word} `) || list.includes(` ${stem} `) || list.includes(` ${stem}e `);
}
