import type { MissionLevel, RouteRecord } from "./record.ts";
import { isTrustedPass, wasSmallWork, weightOf } from "./trust.ts";

/** Each mission makes the earlier ones of its kind and level count this much less, so that old habits fade. */
const FADING = 0.97;
const MERIT = { pass: 1, partial: 0.5, fail: 0 };

/** What the missions of one kind at one level add up to. */
export interface Tally {
  total: number;
  passed: number;
  /** The passes that can be trusted, and the failed or partial missions that count against the level. */
  proven: number;
  failed: number;
  /** The missions, their passes, and the passes that cannot be trusted, with older ones faded. */
  weight: number;
  merit: number;
  unprovenMerit: number;
  /** Sums, and how many missions each was measured on. */
  turns: number;
  withTurns: number;
  tokens: number;
  withTokens: number;
  /** The position of the newest mission in the store, and the failures since the last pass, counted and weighed. */
  newest: number;
  failuresInARow: number;
  weightInARow: number;
}

/** `small` holds the missions at `lite` that the classifier took for routine, and `lite` the others. */
export type Levels = Record<MissionLevel | "small", Tally>;

export interface Tallies {
  missions: number;
  kinds: Record<string, Partial<Levels>>;
}

export function tallyRoutes(routes: readonly RouteRecord[]): Tallies {
  const tallies: Tallies = { missions: 0, kinds: Object.create(null) };
  for (const route of routes) addRoute(tallies, route);
  return tallies;
}

export function addRoute(tallies: Tallies, route: RouteRecord): void {
  const { kind, mode_used, outcome, turns, tokens } = route;
  const tally = (tallies.kinds[kind] ??= {})[wasSmallWork(route) ? "small" : mode_used] ??= sumOf([]);
  tally.total++;
  tally.passed += outcome === "pass" ? 1 : 0;
  tally.turns += turns ?? 0;
  tally.withTurns += turns ? 1 : 0;
  tally.tokens += tokens ?? 0;
  tally.withTokens += tokens ? 1 : 0;
  tally.newest = ++tallies.missions;
  const weight = weightOf(route);
  if (!weight) return;
  const unproven = outcome === "pass" && !isTrustedPass(route);
  tally.failed += outcome === "pass" ? 0 : 1;
  tally.proven += isTrustedPass(route) ? 1 : 0;
  tally.weight = tally.weight * FADING + weight;
  tally.merit = tally.merit * FADING + MERIT[outcome];
  tally.unprovenMerit = tally.unprovenMerit * FADING + (unproven ? 1 : 0);
  if (outcome === "partial") return;
  tally.failuresInARow = outcome === "fail" ? tally.failuresInARow + 1 : 0;
  tally.weightInARow = outcome === "fail" ? tally.weightInARow + weight : 0;
}

/** The tally without the passes that cannot be trusted. Every failure stays. */
export function trusted(tally: Tally): Tally {
  const { proven, failed, weight, merit, unprovenMerit } = tally;
  const faded = { weight: weight - unprovenMerit, merit: merit - unprovenMerit, unprovenMerit: 0 };
  return { ...tally, total: proven + failed, passed: proven, ...faded };
}

export function sumOf(tallies: readonly (Tally | undefined)[]): Tally {
  const sum = {
    total: 0,
    passed: 0,
    proven: 0,
    failed: 0,
    weight: 0,
    merit: 0,
    unprovenMerit: 0,
    turns: 0,
    withTurns: 0,
    tokens: 0,
    withTokens: 0,
  };
  const fields = Object.keys(sum) as (keyof typeof sum)[];
  let latest = { newest: 0, failuresInARow: 0, weightInARow: 0 };
  for (const tally of tallies) {
    if (!tally) continue;
    for (const field of fields) sum[field] += tally[field];
    if (tally.newest > latest.newest) latest = tally;
  }
  return { ...sum, newest: latest.newest, failuresInARow: latest.failuresInARow, weightInARow: latest.weightInARow };
}

export function averageTurns({ turns, withTurns }: Tally): number | undefined {
  return withTurns ? turns / withTurns : undefined;
}

export function averageTokens({ tokens, withTokens }: Tally): number | undefined {
  return withTokens ? tokens / withTokens : undefined;
}
