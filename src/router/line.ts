import type { Level } from "../mode/levels.ts";
import type { Classification } from "./classify.ts";

const LINES: Record<Classification["level"] | "unclear", string> = {
  ultra: "[kasidit] routing → ultra recommended. /kasi ultra to enable, or continue for one-shot.",
  full: "[kasidit] routing → full recommended.",
  lite: "[kasidit] routing → lite.",
  off: "[kasidit] routing → off.",
  unclear: "[kasidit] unclear mission. Using lite. /kasi full if heavier discipline needed.",
};

/** `ultra` is opt-in, so the router applies `full` in its place. */
export function appliedLevel(recommended: Level): Level {
  return recommended === "ultra" ? "full" : recommended;
}

export function routingLine(verdict: keyof typeof LINES, ...details: string[]): string {
  return [LINES[verdict], ...details, ...(verdict === "ultra" ? ["applied=full"] : [])].join(" ");
}

/** The sentence for the user: no details, and a recommendation says which level applies. */
export function plainRoutingLine(verdict: keyof typeof LINES): string {
  return verdict === "ultra" || verdict === "full" ? `${LINES[verdict]} Using full.` : LINES[verdict];
}
