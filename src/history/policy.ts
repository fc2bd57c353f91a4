import type { Classified } from "./advice.ts";
import type { MissionLevel } from "./record.ts";
import { beats, ENOUGH, estimate, isBetter, keepsFailing, keepsPassing } from "./standing.ts";
import { type Levels, sumOf, type Tally, trusted } from "./tallies.ts";

/** A kind moves down to a level only while its trusted outcomes pass this often, and lag by less than this. */
const LOWERING = { rate: 0.8, lag: 0.1 };
/** While records are few, `lite` is held to the pass rate of `full` less `rate`, and may fall `passes` short of that. */
const ALLOWANCE = { rate: 0.2, passes: 0.3 };
/** `lite` may be tried at every multiple of `interval` missions at `full`, if that passes at least `rate` of the time. */
const TRIAL = { interval: 50, rate: 0.85 };
const HIGH_STAKES_WORK = ["security", "migration"];

export interface Choice {
  level: MissionLevel;
  reason: string;
}

/** The level that the evidence speaks for, or nothing where it leaves the classifier's alone. */
export function chooseLevel(levels: Levels, request: Classified): Choice | undefined {
  const { small, full, ultra } = levels;
  if (request.level === "ultra") {
    return suffices(full, ultra) ? because("full", full, "full", "Skipping ultra.") : undefined;
  }
  const isRoutine = request.level === "lite";
  const lite = isRoutine ? sumOf([small, levels.lite]) : levels.lite;
  const mayLower = !isRoutine && !HIGH_STAKES_WORK.includes(request.work) && !fallsShort(small, full);
  if (mayLower && suffices(lite, full)) return because("lite", lite, "lite", "Using lite.");
  const liteHolds = isRoutine && !fallsShort(lite, full);
  if (keepsFailing(full) && !(liteHolds && lite.total >= ENOUGH)) {
    return because("full", full, "ultra", "Recommending ultra.");
  }
  if (liteHolds) return undefined;
  if (full.failed && full.total >= ENOUGH && !keepsPassing(full) && ultra.passed >= ENOUGH && isBetter(ultra, full)) {
    return because("ultra", ultra, "ultra", "Recommending ultra.");
  }
  if (mayLower && request.scope !== "project-wide" && isTrialDue(lite, full)) {
    return because("full", full, "lite", "Trying lite to see if it is enough; /kasi full to decline.");
  }
  return keepsPassing(lite)
    ? because("full", full, "full", "Using full.")
    : because("lite", lite, "full", "Using full.");
}

function because(shown: MissionLevel, tally: Tally, level: MissionLevel, consequence: string): Choice {
  const { passed, total, failuresInARow } = tally;
  const streak = passed && failuresInARow >= ENOUGH ? `, but failed the last ${failuresInARow}` : "";
  return { level, reason: `${shown} succeeded ${passed}/${total} for this kind${streak}. ${consequence}` };
}

/** Judged on trusted outcomes alone, on both sides. */
function suffices(lighterLevel: Tally, heavierLevel: Tally): boolean {
  const [lighter, heavier] = [trusted(lighterLevel), trusted(heavierLevel)];
  return keepsPassing(lighter) && lighter.merit >= LOWERING.rate * lighter.weight &&
    estimate(heavier) - estimate(lighter) < LOWERING.lag && !beats(heavier, lighter);
}

function fallsShort(lite: Tally, full: Tally): boolean {
  if (keepsFailing(lite) || beats(full, lite)) return true;
  // It takes one failure less where `full` is known to pass.
  const shortfall = lite.weight * (estimate(full) - ALLOWANCE.rate) - lite.merit;
  return lite.failed >= ENOUGH - Number(keepsPassing(full)) && shortfall > ALLOWANCE.passes;
}

/** A trial adds no mission at `full`, so it goes on until `lite` proves itself, fails, or leaves too much unproven. */
function isTrialDue(lite: Tally, full: Tally): boolean {
  const intervals = full.total / TRIAL.interval;
  if (!Number.isInteger(intervals) || full.proven < TRIAL.interval / 2) return false;
  if (estimate(trusted(full)) < TRIAL.rate || beats(full, lite)) return false;
  // Each failure puts the next trial four times as far off.
  return intervals >= 4 ** lite.failed && lite.total - lite.proven - lite.failed < ENOUGH * intervals;
}
