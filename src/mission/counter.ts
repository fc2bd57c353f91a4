import type { Level } from "../mode/levels.ts";
import type { ModelTier } from "../host/tiers.ts";
import { TIER_LIMITS } from "../mode/tiers.ts";
import { count } from "../store/text.ts";
import type { Mission } from "./mission.ts";

/** The failed rounds that bring Wave 1. Wave 2 comes at twice as many. */
export function roundLimit(tier: ModelTier, level: Level): number {
  return TIER_LIMITS[tier].roundsBeforeWave - (level === "ultra" ? 1 : 0);
}

/** The wave that the failed rounds have brought, with its line for the model the first time only. */
export function raiseWave(mission: Mission, limit: number): { mission: Mission; line?: string } {
  const wave = mission.failedRounds >= 2 * limit ? 2 : mission.failedRounds >= limit ? 1 : 0;
  if (wave <= mission.wave) return { mission };
  const order = wave === 1
    ? "Stop editing. Ask the user for the exact expected outcome, and say what happens instead."
    : "The mission has failed. Stop. Report every attempt, what it showed, and what is still unknown.";
  return {
    mission: { ...mission, wave },
    line: `[kasidit] Wave ${wave}: ${count(mission.failedRounds, "failed round")}. ${order}`,
  };
}

export function loopLine(repeats: number): string {
  return `[kasidit] Loop: the last turn met the same failure ${repeats} times and ended on it. Do not try that again. ` +
    "Say what the attempts showed, then question the assumption that they share, or ask the user.";
}
