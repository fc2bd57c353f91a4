import type { RankedOffset } from "./ranking.ts";

/** What a note must reach to be sent. Tuned on `bench/recall.ts`, for few wrong lines before many right ones. */
interface Bar {
  /** The least score. */
  score: number;
  /** The least share of the best score among notes of its kind. */
  share: number;
  /** The most notes from one source. */
  most: number;
}

/** A fact, a pattern, or a line that a person wrote. */
export const STATEMENT_BAR: Bar = { score: 1, share: 0, most: 4 };

/** A document mentions much in passing, so one word of its text is not enough. */
export const DOCUMENT_BAR: Bar = { score: 1.4, share: 0.8, most: 1 };

/** The more lines the index has, the more of them share a word with any request by chance. */
export function indexLineBar(lines: number): Bar {
  return { score: 1 + 0.8 * Math.log10(Math.max(1, lines / 20)), share: 0.75, most: 2 };
}

/** Given the matches of every source of a kind, picks the offsets worth sending from those of one. */
export function chooser(rivals: RankedOffset[][], { score, share, most }: Bar): (matches: RankedOffset[]) => number[] {
  const least = Math.max(score, ...rivals.map(([best]) => share * (best?.score ?? 0)));
  return (matches) => matches.slice(0, most).filter((match) => match.score >= least).map(({ offset }) => offset);
}
