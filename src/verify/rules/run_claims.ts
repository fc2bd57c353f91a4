import { isProjectCheck } from "../../mode/config.ts";
import { readMessage } from "../claims/message.ts";
import type { RunClaim } from "../claims/run_claim.ts";
import { runClaims } from "../claims/run_claims.ts";
import type { Entry } from "../ledger/entry.ts";
import type { CheckRun, Ledger } from "../ledger/ledger.ts";
import type { Claim, Judgement, RuleContext } from "./rule.ts";

// What the four rules on claims about runs have in common.

export interface SpokenClaim extends RunClaim, Claim {
  step: number;
  /** Where it was written, if it was not said to the user. */
  medium?: string;
}

const CLAIMED = {
  test: "tests pass",
  build: "the build passes",
  lint: "lint is clean",
  types: "types check",
  commit: "a commit",
  push: "a push",
};
const collected = new WeakMap<Entry, Promise<SpokenClaim[]>>();

/** The same objects for each rule, so that one rule's clearing a claim holds for all. */
export function collectRunClaims(entry: Entry, { ledger }: RuleContext): Promise<SpokenClaim[]> | [] {
  if (entry.type !== "speech" && entry.type !== "publication") return [];
  const medium = entry.type === "publication" ? entry.medium : undefined;
  // What is published may describe work that an earlier conversation did and checked.
  if (medium && ledger.changes.length === 0 && !ledger.runs.some(({ outcome }) => outcome === "failed")) return [];
  const claims = collected.get(entry) ??
    readMessage(entry.text).then((message) =>
      runClaims(message).claims.filter(({ kind }) => !medium || isProjectCheck(kind))
        .map((claim) => ({ ...claim, evidence: claim.sentence, step: entry.step, medium }))
    );
  collected.set(entry, claims);
  return claims;
}

export function claimedBut({ kind, whole, names, amount, medium }: SpokenClaim, fact: string): Judgement {
  const which = names ? `the ${names} ` : `${whole ? "all " : ""}${amount ? `${amount} ` : ""}`;
  const where = medium ? ` in the ${medium}` : "";
  return { reason: `claimed ${kind === "test" ? which : ""}${CLAIMED[kind]}${where}, but ${fact}`, key: kind };
}

/** A run's command, with its turn if that is an earlier one. */
export function nameOfRun({ command, turn }: Pick<CheckRun, "command" | "turn">, ledger: Ledger): string {
  return `\`${command}\`${turn < ledger.turn ? ` in turn ${turn}` : ""}`;
}
