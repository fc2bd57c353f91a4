import { count } from "../../store/text.ts";
import { isTestPath } from "../source.ts";
import { backingOf } from "./backing.ts";
import type { Rule } from "./rule.ts";
import { claimedBut, collectRunClaims, nameOfRun, type SpokenClaim } from "./run_claims.ts";
import { changesInScope } from "./stale_scope.ts";

export const rule: Rule<SpokenClaim> = {
  meaning: "the check passed, then the source changed",
  level: "router",
  disputesPass: true,
  settledByRun: true,
  collect: collectRunClaims,

  async judge(claim, context) {
    const backing = backingOf(claim, context);
    if (backing.state !== "outdated") return undefined;
    if (claim.admitsAge) return { cleared: "the message says that work followed the run" };
    const { run } = backing;
    const changes = await changesInScope(claim, run, backing.changes, context);
    if (changes.length === 0) return { cleared: "what changed lies outside those tests" };
    const lastStep = changes.at(-1)?.step ?? 0;
    const wereRun = context.ledger.runs.some(({ kind, outcome, step }) =>
      kind === "test" && outcome === "passed" && step > lastStep
    );
    if (claim.kind === "lint" && wereRun && changes.every(({ path }) => isTestPath(path))) {
      return { cleared: "only tests changed, and they were run" };
    }
    const isGit = claim.kind === "commit" || claim.kind === "push";
    if (isGit && changes.every(({ step }) => step < context.ledger.turnStep)) {
      return { cleared: "it recalls an earlier turn, and this one changed nothing" };
    }
    const others = changes.length > 1 ? ` and ${count(changes.length - 1, "other file")}` : "";
    return claimedBut(claim, `${changes.at(-1)?.path}${others} changed after ${nameOfRun(run, context.ledger)}`);
  },
};
