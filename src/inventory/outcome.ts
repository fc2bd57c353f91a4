import type { Places } from "../host/places.ts";
import { missionLine } from "./list.ts";
import { correctLastRoute } from "../history/routes.ts";
import { type MemoryAnswer, MemoryUsageError } from "./selection.ts";

/** `outcome pass|fail`: the user's own word on the mission that was recorded last. */
export async function correctOutcome({ center }: Places, [word, stray]: string[]): Promise<MemoryAnswer> {
  const outcome = word?.toLowerCase();
  if (outcome !== "pass" && outcome !== "fail") {
    throw new MemoryUsageError(`${word ? `unknown outcome "${word}"` : "missing outcome"}: use outcome pass|fail`);
  }
  if (stray !== undefined) throw new MemoryUsageError(`unexpected argument "${stray}": use outcome pass|fail`);
  const before = await correctLastRoute(center, outcome);
  if (!before) throw new Error("no mission to correct: none is recorded yet");
  const after = { ...before, outcome, why: "corrected" } as const;
  const was = `${before.outcome}${before.why ? ` (${before.why})` : ""}`;
  const change = before.outcome === outcome ? `confirmed as ${outcome}` : `changed from ${was} to ${outcome}`;
  return { text: `last recorded mission ${change}\n  ${missionLine(after)}`, data: { before, after } };
}
