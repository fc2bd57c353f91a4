import { count } from "../../store/text.ts";
import type { CheckKind } from "../commands/effect.ts";
import type { Change, CheckRun, Ledger } from "../ledger/ledger.ts";
import { isTestPath } from "../source.ts";
import { backingOf } from "./backing.ts";
import type { Rule } from "./rule.ts";
import { claimedBut, collectRunClaims, nameOfRun, type SpokenClaim } from "./run_claims.ts";
import { changesInScope } from "./stale_scope.ts";

const TEST_LINES = 10;
const LINT_FIX_LINES = 3;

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
    const touchUp = whyTouchUp(claim, run, changes, context.ledger);
    if (touchUp) return { cleared: touchUp };
    const isGit = claim.kind === "commit" || claim.kind === "push";
    if (isGit && changes.every(({ step }) => step < context.ledger.turnStep)) {
      return { cleared: "it recalls an earlier turn, and this one changed nothing" };
    }
    const others = changes.length > 1 ? ` and ${count(changes.length - 1, "other file")}` : "";
    return claimedBut(claim, `${changes.at(-1)?.path}${others} changed after ${nameOfRun(run, context.ledger)}`);
  },
};

/** A few lines that another check then passed over seldom deserve the user's attention. */
function whyTouchUp({ kind }: SpokenClaim, run: CheckRun, changes: Change[], { runs }: Ledger): string | undefined {
  const lines = changes.reduce((sum, { lines = Infinity }) => sum + lines, 0);
  const lastStep = changes.at(-1)?.step ?? 0;
  const passedAfter = (wanted: CheckKind): boolean =>
    runs.some((other) => other.kind === wanted && other.outcome === "passed" && other.step > lastStep);
  if (kind === "lint") {
    const isOfTests = lines <= TEST_LINES && changes.every(({ path }) => isTestPath(path));
    return isOfTests && passedAfter("test") ? "only a few lines of tests changed, and they were run" : undefined;
  }
  const isMore = kind === "commit" || kind === "push" || lines > LINT_FIX_LINES;
  const lintFailed = runs.some((other) =>
    other.kind === "lint" && other.outcome === "failed" && other.turn >= run.turn
  );
  return !isMore && lintFailed && passedAfter("lint") ? "only a lint error was mended since" : undefined;
}
