import type { Classified } from "../src/history/advice.ts";

export type Applied = "lite" | "full";
export type Random = () => number;

/** How one kind of mission really goes for one user. Kasidit sees only its samples. */
export interface Habit {
  request: Classified & { level: Applied };
  /** The share of the user's missions. */
  share: number;
  passRate: Record<Applied, number>;
  tokens: Record<Applied, number>;
}

const KINDS = [
  { work: "fix", scope: "single", level: "lite" },
  { work: "feature", scope: "multi", level: "full" },
  { work: "ui", scope: "single", level: "lite" },
  { work: "refactor", scope: "multi", level: "full" },
  { work: "feature", scope: "single", level: "lite" },
  { work: "review", scope: "multi", level: "full" },
] as const;

/** Mulberry32. */
export function seeded(seed: number): Random {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A user with six kinds of mission, the nth commonest 1/n as frequent as the first. `failureRate` is at `full`. */
export function inventUser(random: Random, failureRate: number, misjudged: (level: Applied) => boolean): Habit[] {
  const between = (low: number, high: number): number => low + (high - low) * random();
  const order = KINDS.map((request) => ({ request, key: random() })).sort((a, b) => a.key - b.key);
  const total = order.reduce((sum, _, rank) => sum + 1 / (rank + 1), 0);
  return order.map(({ request }, rank) => {
    const needsFull = (request.level === "full") !== misjudged(request.level);
    const [full, tokens] = [1 - failureRate * between(0.3, 1.7), between(10_000, 30_000)];
    return {
      request,
      share: 1 / (rank + 1) / total,
      passRate: { full, lite: full - (needsFull ? between(0.3, 0.6) : between(0, 0.05)) },
      tokens: { lite: tokens, full: tokens * between(1.5, 2.5) },
    };
  });
}

/** Two in three missions of each heavy kind become small ones, for which the classifier rightly says `lite`. */
export function withSmallWork(habits: Habit[]): Habit[] {
  return habits.flatMap((habit) => {
    const { request, share, passRate: { full }, tokens } = habit;
    if (request.level === "lite") return habit;
    return [{ ...habit, share: share / 3 }, {
      request: { ...request, level: "lite" },
      share: share * 2 / 3,
      passRate: { lite: full, full },
      tokens: { lite: tokens.lite / 2, full: tokens.full / 2 },
    }];
  });
}

export function pickHabit(habits: Habit[], random: Random): Habit {
  let left = random();
  return habits.find(({ share }) => (left -= share) < 0) ?? habits[0]!;
}
