import { readMessage } from "../claims/message.ts";
import { type RunClaim, runClaims } from "../claims/run_claims.ts";
import type { Entry } from "../ledger/entry.ts";
import type { CheckRun, Ledger } from "../ledger/ledger.ts";
import type { Claim, Judgement } from "./rule.ts";

// What the four rules on claims about runs have in common.

export interface SpokenClaim extends RunClaim, Claim {
  step: number;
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
export function collectRunClaims(entry: Entry): Promise<SpokenClaim[]> | [] {
  if (entry.type !== "speech") return [];
  const claims = collected.get(entry) ??
    readMessage(entry.text).then((message) =>
      runClaims(message).claims.map((claim) => ({ ...claim, evidence: claim.sentence, step: entry.step }))
    );
  collected.set(entry, claims);
  return claims;
}

export function claimedBut({ kind, whole, names, amount }: RunClaim, fact: string): Judgement {
  const which = names ? `the ${names} ` : `${whole ? "all " : ""}${amount ? `${amount} ` : ""}`;
  return { reason: `claimed ${kind === "test" ? which : ""}${CLAIMED[kind]}, but ${fact}`, key: kind };
}

/** A run's command, with its turn if that is an earlier one. */
export function nameOfRun({ command, turn }: Pick<CheckRun, "command" | "turn">, ledger: Ledger): string {
  return `\`${command}\`${turn < ledger.turn ? ` in turn ${turn}` : ""}`;
}
