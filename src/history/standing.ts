import { averageTokens, averageTurns, type Tally } from "./tallies.ts";

/** Fewer missions than this prove nothing. */
export const ENOUGH = 3;
/** Every level starts as if it had passed this share of this many missions. */
const PRIOR = { rate: 0.85, weight: 3 };
const RATES = { failing: 0.4, passing: 0.75 };
/** A pass rate is better only by this much, and by this many standard errors. */
const LEAD = { least: 0.05, errors: 1.5 };

/** The better pass rate wins. Between equals, clearly fewer turns and then clearly fewer tokens do. */
export function beats(challenger: Tally, holder: Tally): boolean {
  if (judged(challenger) < ENOUGH || judged(holder) < ENOUGH) return false;
  if (isBetter(challenger, holder)) return true;
  if (estimate(challenger) < estimate(holder) - LEAD.least) return false;
  const tie = 1 + 1 / Math.sqrt(Math.min(challenger.weight, holder.weight));
  for (const average of [averageTurns, averageTokens]) {
    const [its, others] = [average(challenger), average(holder)];
    if (its && others && Math.max(its / others, others / its) > tie) return its < others;
  }
  return false;
}

export function isBetter(one: Tally, other: Tally): boolean {
  const variance = (tally: Tally): number => estimate(tally) * (1 - estimate(tally)) / (tally.weight + PRIOR.weight);
  const error = Math.sqrt(variance(one) + variance(other));
  return estimate(one) - estimate(other) > Math.max(LEAD.least, LEAD.errors * error);
}

export function keepsPassing({ passed, merit, weight, weightInARow }: Tally): boolean {
  return passed >= ENOUGH && merit >= RATES.passing * weight && weightInARow < ENOUGH;
}

export function keepsFailing({ failed, merit, weight, weightInARow }: Tally): boolean {
  return weightInARow >= ENOUGH || (failed >= ENOUGH && merit < RATES.failing * weight);
}

export function estimate({ merit, weight }: Tally): number {
  return (merit + PRIOR.rate * PRIOR.weight) / (weight + PRIOR.weight);
}

function judged({ passed, failed }: Tally): number {
  return passed + failed;
}
