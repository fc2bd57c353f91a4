import type { RouteRecord } from "../history/record.ts";
import { measure, type Measures } from "./measures.ts";

const DAY_MS = 86_400_000;
const MAX_PERIODS = 36;
/** Day 0, 1 January 1970, was a Thursday, and weeks start on Monday. */
const WEEK_SHIFT = 3;

/** Each unit numbers its periods in a row, in UTC, and gives the time at which one starts. */
const UNITS = {
  day: {
    indexOf: (time: number): number => Math.floor(time / DAY_MS),
    startOf: (index: number): number => index * DAY_MS,
  },
  week: {
    indexOf: (time: number): number => Math.floor((time / DAY_MS + WEEK_SHIFT) / 7),
    startOf: (index: number): number => (index * 7 - WEEK_SHIFT) * DAY_MS,
  },
  month: {
    indexOf: (time: number): number => new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth(),
    startOf: (index: number): number => Date.UTC(Math.floor(index / 12), index % 12),
  },
};

export type Unit = keyof typeof UNITS;
export type Period = { start: string } & Measures;

export interface Timeline {
  unit: Unit;
  /** In order, with the empty ones between. */
  periods: Period[];
  /** The older and the newer half of the missions shown. */
  earlier: Measures;
  later: Measures;
  /** Missions with no usable date, or too long before the newest. */
  omitted: number;
}

/** The missions in the finest unit that needs at most `MAX_PERIODS` periods. */
export function timelineOf(routes: readonly RouteRecord[], now: number): Timeline {
  const dated = routes.map((route) => ({ route, time: timeOf(route.ts) }))
    .filter(({ time }) => time <= now + DAY_MS)
    .sort((a, b) => a.time - b.time);
  const last = dated.at(-1)?.time ?? now;
  const span = (unit: Unit, from: number): number => UNITS[unit].indexOf(last) - UNITS[unit].indexOf(from) + 1;
  const shown = dated.filter(({ time }) => span("month", time) <= MAX_PERIODS);
  const first = shown[0]?.time ?? last;
  const unit = (["day", "week"] as const).find((unit) => span(unit, first) <= MAX_PERIODS) ?? "month";

  const { indexOf, startOf } = UNITS[unit];
  const groups = Map.groupBy(shown, ({ time }) => indexOf(time));
  const measured = (group: typeof shown = []): Measures => measure(group.map(({ route }) => route));
  const periods = Array.from({ length: shown.length && span(unit, first) }, (_, offset) => {
    const index = indexOf(first) + offset;
    return { start: new Date(startOf(index)).toISOString().slice(0, 10), ...measured(groups.get(index)) };
  });
  const half = Math.floor(shown.length / 2);
  const [earlier, later] = [measured(shown.slice(0, half)), measured(shown.slice(half))];
  return { unit, periods, earlier, later, omitted: routes.length - shown.length };
}

/** `Date.parse` alone finds a date in nearly any text that ends in a number. */
export function timeOf(stamp: string): number {
  return /^\d{4}-\d\d-\d\d/.test(stamp) ? Date.parse(stamp) : NaN;
}
