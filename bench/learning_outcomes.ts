import type { RouteRecord } from "../src/history/record.ts";
import type { Random } from "./learning_users.ts";

/** How far records can be believed, in the terms in which that is measured on real conversations. */
export interface RecordQuality {
  /** The share of records that say `pass`. */
  passRate: number;
  /** The shares of `fail` records and of `pass` records that are wrong. */
  wrongFails: number;
  wrongPasses: number;
  /** The share of `pass` records that rest on a check or on the user's word. They are wrong as often as the rest. */
  trustedPasses: number;
}

/** The share of missions that really fail. */
export function failureRate({ passRate, wrongFails, wrongPasses }: RecordQuality): number {
  return (1 - passRate) * (1 - wrongFails) + passRate * wrongPasses;
}

/** By Bayes' rule: how often good work is recorded as failed, and failed work as passed. */
export function errorRates(quality: RecordQuality): { blamed: number; missed: number } {
  const { passRate, wrongFails, wrongPasses } = quality;
  const failing = failureRate(quality);
  return { blamed: (1 - passRate) * wrongFails / (1 - failing), missed: passRate * wrongPasses / failing };
}

/** What Kasidit would write for a mission that really passed or failed. */
export function recordedOutcome(
  passed: boolean,
  quality: RecordQuality,
  random: Random,
): Pick<RouteRecord, "outcome" | "why"> {
  const { blamed, missed } = errorRates(quality);
  const [chance, isTrusted] = [random(), random() < quality.trustedPasses];
  if (passed ? chance < blamed : chance >= missed) return { outcome: "fail", why: "complaint" };
  return { outcome: "pass", why: isTrusted ? "check" : "commit" };
}
