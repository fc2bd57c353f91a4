import type { RouteRecord } from "../history/record.ts";
import type { FindingRecord } from "../memory/findings.ts";
import { atLeast, type Level, LEVELS } from "../mode/levels.ts";
import { timestamp } from "../store/json.ts";
import { largestGroups, measure, type Measures } from "./measures.ts";
import { type Timeline, timelineOf } from "./timeline.ts";

export type LevelMeasures = { level: Level } & Measures;

export interface KindMeasures {
  kind: string;
  missions: number;
  levels: LevelMeasures[];
}

/** The missions of one kind that history moved between the same two levels. */
export interface Move {
  kind: string;
  moved: LevelMeasures;
  /** The same kind where it did run at the classifier's level. */
  baseline: LevelMeasures;
}

/** What the records add up to. */
export interface Summary {
  generated: string;
  overall: Measures;
  timeline: Timeline;
  levels: LevelMeasures[];
  kinds: KindMeasures[];
  history: { lighter: Measures; heavier: Measures; moves: Move[] };
  findings: { type: string; count: number }[];
}

export function summarise(routes: readonly RouteRecord[], findings: readonly FindingRecord[], now: number): Summary {
  const kinds = largestGroups(routes, ({ kind }) => kind)
    .map(([kind, group]) => ({ kind, missions: group.length, levels: byLevel(group) }));
  return {
    generated: timestamp(now),
    overall: measure(routes),
    timeline: timelineOf(routes, now),
    levels: byLevel(routes),
    kinds,
    history: historyOf(routes, kinds),
    findings: largestGroups(findings, ({ type }) => type).map(([type, group]) => ({ type, count: group.length })),
  };
}

function byLevel(routes: readonly RouteRecord[]): LevelMeasures[] {
  return LEVELS.flatMap((level) => {
    const group = routes.filter(({ mode_used }) => mode_used === level);
    return group.length ? { level, ...measure(group) } : [];
  });
}

function historyOf(routes: readonly RouteRecord[], kinds: KindMeasures[]): Summary["history"] {
  const moved = routes.flatMap((route) =>
    route.suggested && route.suggested !== route.mode_used ? { ...route, suggested: route.suggested } : []
  );
  const levelsOf = new Map(kinds.map(({ kind, levels }) => [kind, levels]));
  const moves = largestGroups(moved, (route) => `${route.suggested} ${route.mode_used} ${route.kind}`)
    .map(([, group]) => {
      const { kind, suggested, mode_used } = group[0]!;
      const baseline = levelsOf.get(kind)?.find(({ level }) => level === suggested);
      return {
        kind,
        moved: { level: mode_used, ...measure(group) },
        baseline: baseline ?? { level: suggested, ...measure([]) },
      };
    });
  return {
    lighter: measure(moved.filter(({ suggested, mode_used }) => atLeast(suggested, mode_used))),
    heavier: measure(moved.filter(({ suggested, mode_used }) => atLeast(mode_used, suggested))),
    moves,
  };
}
