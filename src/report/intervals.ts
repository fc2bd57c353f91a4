const Z_95 = 1.96;
/** Student's t at 95%, for 1 to 3 degrees of freedom. From 4 on, a formula is within 1%. */
const T_95 = [12.71, 4.3, 3.18];

export type Interval = [number, number];

/** One conversation's part in a ratio: so much of something, in so many missions or commits. */
export interface Sample {
  amount: number;
  of: number;
}

/** A share lies between 0 and 1, events are counted, and a size, such as tokens, is never 0. */
export type Scale = "share" | "events" | "size";

export interface Estimate extends Sample {
  /** Null where there is nothing to divide by. */
  value: number | null;
  /** 95%. Null for a single conversation, which does not show how conversations differ. */
  interval: Interval | null;
}

/** Unlike the usual ± formula, this stays wide at 3 of 3 and within 0 to 1. */
export function wilsonInterval(passed: number, total: number): Interval {
  if (total === 0) return [0, 1];
  const squared = Z_95 ** 2;
  const centre = (passed + squared / 2) / (total + squared);
  const margin = Z_95 * Math.sqrt(passed * (total - passed) / total + squared / 4) / (total + squared);
  return [passed === 0 ? 0 : centre - margin, passed === total ? 1 : centre + margin];
}

/** Missions of one conversation resemble each other, so the interval rests on the spread between conversations. */
export function estimateRatio(all: readonly Sample[], scale: Scale): Estimate {
  const samples = all.filter(({ of }) => of > 0);
  const sum = (term: (sample: Sample) => number): number => samples.reduce((total, each) => total + term(each), 0);
  const [amount, of] = [sum((each) => each.amount), sum((each) => each.of)];
  const value = amount / of;
  const freedom = samples.length - 1;
  if (freedom < 1) return { amount, of, value: of ? value : null, interval: null };
  const t = T_95[freedom - 1] ?? Z_95 + 2.4 / freedom + 3 / freedom ** 2;
  const margin = t * Math.sqrt(sum((each) => (each.amount - value * each.of) ** 2) * samples.length / freedom) / of;
  return { amount, of, value, interval: intervalOf({ amount, of }, margin, scale) };
}

/** How the second stands to the first. Only intervals that do not overlap count as a difference. */
export function compareIntervals(first: Interval, second: Interval): "higher" | "lower" | "unclear" {
  if (second[0] > first[1]) return "higher";
  return second[1] < first[0] ? "lower" : "unclear";
}

function intervalOf({ amount, of }: Sample, margin: number, scale: Scale): Interval {
  const value = amount / of;
  if (scale === "size") return [value * Math.exp(-margin / value), value * Math.exp(margin / value)];
  // The design effect: by how much the data are worth less than as many independent observations.
  const independent = Z_95 ** 2 * value * (scale === "share" ? 1 - value : 1) / of;
  const effect = independent ? Math.max(1, margin ** 2 / independent) : 1;
  const [events, exposure] = [amount / effect, of / effect];
  if (scale === "share") return wilsonInterval(events, exposure);
  // The score interval of a Poisson count, which has an upper end for no events too.
  const [centre, reach] = [events + Z_95 ** 2 / 2, Z_95 * Math.sqrt(events + Z_95 ** 2 / 4)];
  return [events ? (centre - reach) / exposure : 0, (centre + reach) / exposure];
}
