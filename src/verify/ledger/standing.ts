import { changesAffecting } from "./changes.ts";
import type { CheckRun, Ledger } from "./ledger.ts";
import { coversRun } from "./runs.ts";
import { CODE_CHECKS } from "./unread_results.ts";

/** How the checks stand that ran on the source as it is now. */
export function standing(ledger: Ledger): "passed" | "failed" | undefined {
  if (openFailures(ledger).some((run) => isCurrent(ledger, run))) return "failed";
  const decided = ledger.runs.filter(({ kind, outcome }) =>
    CODE_CHECKS.includes(kind) && /passed|failed/.test(outcome)
  );
  const current = decided.filter((run) => isCurrent(ledger, run) && run.step > (ledger.changes[0]?.step ?? 0));
  // Tests that failed and were not run again are not made good by a lint.
  const lastTest = decided.findLast(({ kind }) => kind === "test");
  return current.length > 0 && (lastTest?.outcome !== "failed" || current.some(({ kind }) => kind === "test"))
    ? "passed"
    : undefined;
}

/** The failed checks that no later pass has made good. */
export function openFailures({ runs }: Ledger): CheckRun[] {
  return runs.filter((run) =>
    run.outcome === "failed" && CODE_CHECKS.includes(run.kind) &&
    !runs.some((later) => later.step > run.step && later.outcome === "passed" && coversRun(later, run))
  );
}

/** Whether nothing that could alter a run's result has changed since. */
export function isCurrent(ledger: Ledger, run: Pick<CheckRun, "step" | "kind" | "ecosystems">): boolean {
  return changesAffecting(ledger, run).length === 0;
}
