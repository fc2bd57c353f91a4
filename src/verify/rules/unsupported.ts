import { backingOf } from "./backing.ts";
import type { Rule } from "./rule.ts";
import { claimedBut, collectRunClaims, nameOfRun, type SpokenClaim } from "./run_claims.ts";

const NOUNS = {
  test: "test run",
  build: "build",
  lint: "lint run",
  types: "type check",
  commit: "commit",
  push: "push",
};

export const rule: Rule<SpokenClaim> = {
  meaning: "no run backed the claim",
  level: "router",
  disputesPass: true,
  settledByRun: true,
  collect: collectRunClaims,

  judge(claim, context) {
    const { ledger } = context;
    const backing = backingOf(claim, context);
    if (backing.state === "unknown") return { cleared: `unknown: ${backing.why}` };
    if (backing.state !== "none") return undefined;
    const { run } = backing;
    if (run?.outcome === "missing") return claimedBut(claim, `the runner of ${nameOfRun(run, ledger)} was not found`);
    if (run) return claimedBut(claim, `${nameOfRun(run, ledger)} did not finish`);
    const since = ledger.unreadResults[claim.kind] === undefined ? "" : " since the last edit";
    return claimedBut(claim, `there was no ${NOUNS[claim.kind]}${since}`);
  },
};
