import { adviseLevel } from "../history/history.ts";
import type { Places } from "../host/places.ts";
import type { Background } from "../mission/routing.ts";
import type { Classification } from "../router/classify.ts";
import { projectStack } from "../scaffold/stack.ts";

export async function gatherBackground(
  places: Places,
  request: Classification,
  withHistory: boolean,
): Promise<Background> {
  const { work, scope, level, unclear, stack = projectStack(places.project) } = request;
  if (!withHistory || level === "off" || unclear) return { stack };
  return { stack, advice: await adviseLevel(places.center, { work, scope, stack, level }) };
}
