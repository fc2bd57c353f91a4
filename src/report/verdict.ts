import { counted, likelyRange, passedOf, percent } from "./format.ts";
import { compareIntervals } from "./intervals.ts";
import { FEW_MISSIONS } from "./measures.ts";
import type { Summary } from "./summary.ts";

const TRENDS = {
  higher: "More of your missions pass than before.",
  lower: "Fewer of your missions pass than before.",
  unclear: "No clear change in how often missions pass.",
};

/** What the records allow one to say about the trend, and no more. */
export function verdictOf({ overall, timeline: { earlier, later } }: Summary): { headline: string; detail: string } {
  if (earlier.missions < FEW_MISSIONS) {
    return {
      headline: "Too early to see a trend.",
      detail: `${passedOf(overall)} passed, which fits a true pass rate anywhere from ${likelyRange(overall)}. ` +
        `A comparison over time starts at ${counted(2 * FEW_MISSIONS, "dated mission")}.`,
    };
  }
  const trend = compareIntervals(earlier.interval, later.interval);
  const meaning = trend === "unclear"
    ? "Their likely ranges overlap, so any gap may be chance."
    : "The gap is more than chance is likely to give, though the work may have changed too.";
  return {
    headline: TRENDS[trend],
    detail: `The newer half passed ${percent(later.pass_rate)} (${passedOf(later)}) and the older half ` +
      `${percent(earlier.pass_rate)} (${passedOf(earlier)}). ${meaning}`,
  };
}
