import type { CheckRun, Ledger } from "../verify/ledger/ledger.ts";
import { isCurrent } from "../verify/ledger/standing.ts";
import { failureSummary } from "../verify/rules/failure_details.ts";
import type { ProjectCheck } from "./finding/folder.ts";
import type { TreeFingerprint } from "./fingerprint.ts";
import type { CheckResults } from "./results.ts";
import { ranHere, wholeRunTest, withScriptsAtRoot } from "./whole_run.ts";

/** The model's latest run that decides a check of the project: a pass of all of it, or a failure of any part. */
export function decidingRun(ledger: Ledger, check: ProjectCheck): CheckRun | undefined {
  const own = ledger.runs.filter((run) => run.kind === check.kind && ranHere(run));
  const isWhole = wholeRunTest(ledger, check, own);
  const lastPass = own.findLast(({ outcome }) => outcome === "passed")?.step ?? 0;
  // A narrow failure may be a mistyped command, or have been mended and run again in other words.
  return own.findLast((run) =>
    run.outcome === "failed" ? isWhole(run) || run.step > lastPass : run.outcome === "passed" && isWhole(run)
  );
}

/** Such a run has stored its result, which is the exact one. */
export function isKasiditRun({ command }: CheckRun): boolean {
  return command.startsWith("kasidit check");
}

/** The model's runs that are newer than the stored results, bound to the tree as it is if no edit followed them. */
export async function resultsOfOwnRuns(
  root: string,
  asRecorded: Ledger,
  checks: ProjectCheck[],
  stored: CheckResults,
  tree: () => Promise<TreeFingerprint | undefined>,
): Promise<CheckResults> {
  const ledger = withScriptsAtRoot(asRecorded, root);
  const results: CheckResults = {};
  for (const check of checks) {
    const [run, known] = [decidingRun(ledger, check), stored[check.kind]];
    if (!run || run.time <= (known?.time ?? 0)) continue;
    // A sandbox may have kept `kasidit check` from storing its result.
    const isStored = run.turn < ledger.turn || (known?.by === "kasidit" && known.time >= ledger.turnTime);
    if (isKasiditRun(run) && isStored) continue;
    const outcome = run.outcome === "passed" ? "passed" : "failed";
    const fingerprint = (isCurrent(ledger, run) && (await tree())?.of(check)) || "";
    if (known?.by === "kasidit" && known.outcome === outcome && known.fingerprint === fingerprint) continue;
    const details = outcome === "failed" && failureSummary(run);
    results[check.kind] = {
      outcome,
      command: run.command,
      time: run.time,
      fingerprint,
      by: "model",
      ...(details && { details }),
    };
  }
  return results;
}
