import type { RouteRecord, Why } from "./record.ts";

/** A commit is left out: people commit before they have tried the work, and a passing check would be named instead. */
const PROOFS: Why[] = ["check", "approval", "corrected"];
/** Before `why` existed, most failures were recorded for a check that had failed before the mission too. */
const OLD_FAILURE_WEIGHT = 0.5;

/** Only such a pass can lower a level. One from before `why` existed keeps the standing that it had. */
export function isTrustedPass({ outcome, why }: RouteRecord): boolean {
  return outcome === "pass" && (!why || PROOFS.includes(why));
}

/** How much a mission says about its level, from 0 to 1. Edits that nothing checked say nothing either way. */
export function weightOf({ outcome, why }: RouteRecord): number {
  if (why === "unchecked") return 0;
  return outcome === "fail" && !why ? OLD_FAILURE_WEIGHT : 1;
}

/** The classifier itself chose `lite`, so the mission says little about heavy work of the same kind. */
export function wasSmallWork({ mode_used, escalated_from, suggested }: RouteRecord): boolean {
  return mode_used === "lite" && escalated_from === "router" && (suggested ?? "lite") === "lite";
}
