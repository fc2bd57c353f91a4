import type { Advice } from "../history/advice.ts";
import type { Classification } from "../router/classify.ts";
import { kindOf, type Stack } from "../router/kind.ts";
import { appliedLevel, plainRoutingLine, routingLine } from "../router/line.ts";
import type { Assignment } from "./mission.ts";

/** What the disk says of a request. */
export interface Background {
  stack?: Stack;
  /** What has worked for this kind of mission. */
  advice?: Advice;
}

export interface Route extends Assignment {
  recommended: Classification["level"];
  /** For the model: the routing line, then what history changed, if anything. */
  lines: string[];
  /** The same for the user. */
  plainLines: string[];
}

export function routeOf(request: Classification, { stack, advice }: Background): Route {
  const { work, scope, level: suggested, unclear } = request;
  const kind = kindOf({ work, scope, stack: request.stack ?? stack });
  const level = advice?.level ?? suggested;
  const details = unclear || level === "off" ? [] : [`kind=${kind}`, ...advice ? [advice.tag] : []];
  const [verdict, notes] = [unclear ? "unclear" as const : level, advice?.note ? [advice.note] : []];
  return {
    kind,
    work,
    suggested,
    routed: appliedLevel(level),
    recommended: level,
    lines: [routingLine(verdict, ...details), ...notes],
    plainLines: [plainRoutingLine(verdict), ...notes],
  };
}

export function assignmentOf({ kind, work, suggested, routed }: Route): Assignment {
  return { kind, work, suggested, routed };
}
