import type { Query, QueryTerm } from "./query.ts";
import { splitByIndexes } from "./unspaced.ts";
import { buildIndex, type Holder, holdersOf, noteCount, type WordIndex } from "./word_index.ts";

/** A few notes cannot show that a word is common, so they are taken as part of this many. */
const MIN_NOTES = 100;
/** A term in more notes of one source than this adds little, and only to the newest of them. */
const MAX_HOLDERS = 64;
/** A longer note shares words by chance. */
const USUAL_LENGTH = 40;
const NAME_BOOST = 1.5;
const SUBJECT_BOOST = 1.5;
/** What a note must have in common with a request of one word. */
const NEEDED = 0.44;

export interface RankedOffset {
  offset: number;
  score: number;
  /** The weight of the query's terms that it holds. */
  shared: number;
}

export interface Ranking {
  /** For each index, its notes that share a term with the query: best first, and among equals the last first. */
  matches: RankedOffset[][];
  /** The query's terms, each weighing what it adds to a score. */
  terms: QueryTerm[];
}

/** A term counts by its weight and by how rare it is in all of the indexes, so that scores compare across them. */
export function rank(indexes: WordIndex[], terms: QueryTerm[], most = MAX_HOLDERS): Ranking {
  const notes = Math.max(MIN_NOTES, indexes.reduce((sum, index) => sum + noteCount(index), 0));
  const matches = indexes.map(() => new Map<number, RankedOffset>());
  const weighed = terms.map(({ word, forms, weight }) => {
    let total = 0;
    const holders = indexes.map((index) => {
      const byOffset = new Map<number, Holder>();
      for (const form of forms) {
        const found = holdersOf(index, form, most);
        total += found.total;
        for (const holder of found.holders) if (!byOffset.has(holder.offset)) byOffset.set(holder.offset, holder);
      }
      return byOffset;
    });
    const rarity = Math.log(1 + notes / Math.max(1, total)) / Math.log(1 + notes);
    holders.forEach((byOffset, at) => {
      for (const [offset, holder] of byOffset) {
        const match = matches[at]!.get(offset) ?? { offset, score: 0, shared: 0 };
        match.score += weight * rarity * prominence(holder, rarity);
        match.shared += weight;
        matches[at]!.set(offset, match);
      }
    });
    return { word, forms, weight: weight * rarity };
  });
  return {
    matches: matches.map((found) => [...found.values()].sort((a, b) => b.score - a.score || b.offset - a.offset)),
    terms: weighed,
  };
}

/** A term tells most where it is a note's whole name, or its subject and in few other notes. */
function prominence({ isInName, isSubject, nameLength, length }: Holder, rarity: number): number {
  if (isSubject) return 1 + SUBJECT_BOOST * rarity ** 2;
  return isInName ? NAME_BOOST + 1 / nameLength : Math.min(1, Math.sqrt(USUAL_LENGTH / length));
}

/** As `rank`, for a request. A score of 1 is enough for a fact to bear on it; a longer request needs more in common. */
export function rankFor(indexes: WordIndex[], query: Query): Ranking {
  const terms = query((run) => splitByIndexes(run, indexes));
  const needed = NEEDED * Math.sqrt(Math.max(1, terms.reduce((sum, { weight }) => sum + weight, 0)));
  return rank(indexes, terms.map((term) => ({ ...term, weight: term.weight / needed })));
}

/** Those of a few things that bear on a request, best first. */
export function bestOf<T>(things: readonly T[], textOf: (thing: T) => string, query: Query): T[] {
  if (!things.length) return [];
  const index = buildIndex(things.map((thing, offset) => ({ offset, text: textOf(thing) })));
  return rankFor([index], query).matches[0]!.filter(({ score }) => score >= 1).map(({ offset }) => things[offset]!);
}
