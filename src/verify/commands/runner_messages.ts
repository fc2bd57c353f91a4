import { TASK_RUNNERS } from "../tools/lookup.ts";
import type { CheckCommand } from "./candidates.ts";
import type { Printed } from "./printed.ts";

const MAX_NAMES = 20;

/** The tasks that any runner called failed, innermost first. Undefined if none spoke of a failure. */
export function failedTasks(printed: Printed): string[] | undefined {
  const matches = TASK_RUNNERS.flatMap(({ failed }) => matchesIn(printed, failed));
  return matches.length > 0 ? [...new Set(matches.flatMap(nameIn))].slice(0, MAX_NAMES) : undefined;
}

export function reportsSuccess({ text }: Printed): boolean {
  return TASK_RUNNERS.some(({ passed }) => passed?.test(text));
}

export function lacksTask({ text }: Printed): boolean {
  return TASK_RUNNERS.some(({ missing }) => missing?.test(text));
}

/** Whether the runner found nothing to do for this call. */
export function isIdle({ call }: CheckCommand, printed: Printed): boolean {
  return TASK_RUNNERS.flatMap(({ idle }) => matchesIn(printed, idle))
    .some((match) => nameIn(match).every((name) => call?.names.includes(name)));
}

function matchesIn({ text, raw }: Printed, pattern: RegExp | undefined): RegExpMatchArray[] {
  return pattern ? (raw === text ? [raw] : [raw, text]).flatMap((each) => [...each.matchAll(pattern)]) : [];
}

function nameIn(match: RegExpMatchArray): string[] {
  return match.slice(1).filter(Boolean).slice(0, 1);
}
