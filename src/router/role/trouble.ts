import type { Cue } from "../cues.ts";
import { includesAny } from "../includes_any.ts";
import type { Signs } from "./signs.ts";

/** Whether `cue` is the last word on the matter: "it works", but not "it works, but slowly". */
export function endsOn(cues: readonly Cue[], cue: Cue): boolean {
  return cues.lastIndexOf(cue) > cues.lastIndexOf("contrast");
}

/** Whether the prompt opens by telling of something amiss, in any work: "the export doesn't skip blank rows. Why?". */
export function reportsTrouble({ sentences: [first], cues }: Signs): boolean {
  if (!first || endsOn(cues, "content") || endsOn(cues, "excuse")) return false;
  return includesAny(first.stated, ["fault", "letdown", "observation", "trial"]) ||
    (first.stated.includes("negative") && first.subjects.length > 0);
}
