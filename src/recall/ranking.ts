import { isUnspaced, type Query, queryOf, type Terms, termsOf } from "./terms.ts";

/** The most that one source gives for one request. */
const MAX_MATCHES = 6;
const MAX_CANDIDATES = 64;
/** A term in more texts than this picks none of them out. */
const MAX_TELLING = 12;

/** The texts that hold a term, as ascending numbers. */
export type Postings = (term: string) => ArrayLike<number>;

/** The texts that bear on the query, best first, and among equals the last first. */
export function rank({ weights }: Terms, postings: Postings): number[] {
  const terms = [...weights].map(([term, weight]) => ({ weight, ids: postings(term) }))
    .filter(({ ids }) => ids.length).sort((a, b) => b.weight - a.weight || a.ids.length - b.ids.length);
  const candidates = new Set<number>();
  for (const { ids } of terms) {
    for (let at = ids.length - 1; at >= 0 && candidates.size < MAX_CANDIDATES; at--) candidates.add(ids[at]!);
  }
  const matches = [];
  for (const id of candidates) {
    const match = { id, shared: 0, score: 0, telling: false };
    for (const { weight, ids } of terms) {
      if (!holds(ids, id)) continue;
      match.shared += weight;
      match.score += weight / (1 + Math.log(ids.length));
      match.telling ||= weight === 1 && ids.length <= MAX_TELLING;
    }
    if (match.shared >= 1) matches.push(match);
  }
  matches.sort((a, b) => b.score - a.score || b.id - a.id);
  const best = matches[0]?.score;
  return matches.filter(({ score, telling }) => telling || score === best).slice(0, MAX_MATCHES).map(({ id }) => id);
}

/** Ranks a few things that have no index. */
export function bestOf<T>(things: readonly T[], textOf: (thing: T) => string, query: Query): T[] {
  if (!things.length) return [];
  const texts = things.map(textOf);
  const terms = query(texts.some(isUnspaced));
  const holders = new Map<string, number[]>([...terms.weights.keys()].map((term) => [term, []]));
  texts.forEach((text, id) => {
    if (terms.sieve.test(text)) { for (const term of termsOf(text)) holders.get(term)?.push(id); }
  });
  return rank(terms, (term) => holders.get(term)!).map((id) => things[id]!);
}

function holds(ids: ArrayLike<number>, id: number): boolean {
  let low = 0;
  for (let high = ids.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (ids[middle]! < id) low = middle + 1;
    else high = middle;
  }
  return ids[low] === id;
}

/** All of the things: the best matches of a request first, and the rest in their order. */
export function byRelevance<T>(things: readonly T[], textOf: (thing: T) => string, request: string): T[] {
  return [...new Set([...bestOf(things, textOf, queryOf(request)), ...things])];
}
