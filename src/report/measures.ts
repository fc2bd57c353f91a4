import type { MissionOutcome, RouteRecord } from "../history/record.ts";
import { type Interval, wilsonInterval } from "./intervals.ts";

/** With fewer missions than this, the page marks a pass rate as too early to trust. */
export const FEW_MISSIONS = 10;

/** What a group of missions adds up to. A figure that nothing was measured for is null. */
export interface Measures extends Record<MissionOutcome, number> {
  missions: number;
  pass_rate: number | null;
  /** The 95% Wilson interval of the pass rate. */
  interval: Interval;
  avg_turns: number | null;
  avg_tokens: number | null;
}

export function measure(routes: readonly RouteRecord[]): Measures {
  const outcomes = { pass: 0, partial: 0, fail: 0 };
  for (const { outcome } of routes) outcomes[outcome]++;
  return {
    missions: routes.length,
    ...outcomes,
    pass_rate: routes.length ? outcomes.pass / routes.length : null,
    interval: wilsonInterval(outcomes.pass, routes.length),
    avg_turns: average(routes.flatMap(({ turns }) => turns ?? [])),
    avg_tokens: average(routes.flatMap(({ tokens }) => tokens ?? [])),
  };
}

/** The groups that share a key, the largest first. */
export function largestGroups<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  return [...Map.groupBy(items, keyOf)].sort(([a, as], [b, bs]) => bs.length - as.length || (a < b ? -1 : 1));
}

function average(values: number[]): number | null {
  return values.length ? values.reduce((sum, value) => sum + value) / values.length : null;
}
