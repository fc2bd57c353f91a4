import { UsageError } from "./command.ts";

const HOURS: Record<string, number> = { h: 1, d: 24, w: 7 * 24 };

/** The time that a `--since` names, or 0 without one. A bare date is midnight UTC, as the times printed are UTC. */
export function parseSince(value: string | undefined, now = Date.now()): number {
  if (value === undefined) return 0;
  const [, amount, unit = ""] = /^(\d{1,5})([hdw])$/.exec(value.toLowerCase()) ?? [];
  if (amount) return now - Number(amount) * (HOURS[unit] ?? 0) * 3_600_000;
  const [, day] = /^(\d{4}-\d\d-\d\d)(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d))?$/.exec(value) ?? [];
  const time = Date.parse(value);
  if (day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time;
  throw new UsageError(
    `cannot read --since "${value}": use 2026-03-01, 2026-03-01T09:00Z, or an age such as 12h, 7d or 2w`,
  );
}
