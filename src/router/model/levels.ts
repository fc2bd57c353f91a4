import type { WorkType } from "../kind.ts";

export const ROUTED_LEVELS = ["off", "lite", "full", "ultra"] as const;
export type RoutedLevel = typeof ROUTED_LEVELS[number];
export type LevelScores = Record<RoutedLevel, number>;

const ORDINARY_WORKS: readonly WorkType[] = ["fix", "feature", "ui", "docs", "refactor", "review", "perf"];

/** The pairs of a level and a work that exist. A pair's score is the sum of its level's and its work's. */
export const WORKS_AT: Record<RoutedLevel, readonly WorkType[]> = {
  off: ["none", "question"],
  lite: ORDINARY_WORKS,
  full: ORDINARY_WORKS,
  ultra: ["security", "migration"],
};

/** The log-odds of each level, over all the works that it can go with. */
export function levelScores(scores: Record<RoutedLevel | WorkType, number>): LevelScores {
  const total = (level: RoutedLevel): number =>
    scores[level] + Math.log(WORKS_AT[level].reduce((odds, work) => odds + Math.exp(scores[work]), 0));
  return { off: total("off"), lite: total("lite"), full: total("full"), ultra: total("ultra") };
}
