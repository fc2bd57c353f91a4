import type { Advice } from "../history/advice.ts";
import { adviseLevel } from "../history/history.ts";
import type { Places } from "../host/places.ts";
import type { Classification } from "../router/classify.ts";
import { kindOf, type Stack } from "../router/kind.ts";
import { appliedLevel, plainRoutingLine, routingLine } from "../router/line.ts";
import { projectStack } from "../scaffold/stack.ts";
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

export async function gatherBackground(
  places: Places,
  request: Classification,
  withHistory: boolean,
): Promise<Background> {
  const { work, scope, level, unclear, stack = projectStack(places.project) } = request;
  if (!withHistory || level === "off" || unclear) return { stack };
  return { stack, advice: await adviseLevel(places.center, { work, scope, stack, level }) };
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
