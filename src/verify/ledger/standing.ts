import { isProjectCheck } from "../../mode/config.ts";
import { changesAffecting } from "./changes.ts";
import type { CheckRun, Ledger } from "./ledger.ts";
import { coversRun } from "./runs.ts";

/** How the checks stand on the source as it is now, for work that began at `start`. See `TurnWork.check`. */
export function standing(ledger: Ledger, start: number): "passed" | "broken" | "failed" | undefined {
  const first = ledger.changes.find(({ time }) => time >= start);
  if (!first) return undefined;
  const failing = openFailures(ledger).filter((run) => isCurrent(ledger, run) && !run.remote);
  // A linter's complaints about files that nobody touched are as old as those files.
  const unexplained = failing.filter((run) =>
    !hasOtherCause(ledger, run, first.time) &&
    (run.kind !== "lint" || !run.failures?.length || liesInWork(ledger, run, start))
  );
  if (unexplained.some((run) => isNewFailure(ledger, run, first.time) && liesInWork(ledger, run, start))) {
    return "broken";
  }
  if (unexplained.length > 0) return "failed";

  const decided = ledger.runs.filter(({ kind, outcome }) => isProjectCheck(kind) && /passed|failed/.test(outcome));
  const current = decided.filter((run) => isCurrent(ledger, run) && run.step > first.step);
  // Tests that failed and were not run again are not made good by a lint.
  const isRetested = decided.findLast(({ kind }) => kind === "test")?.outcome !== "failed" ||
    current.some(({ kind }) => kind === "test");
  return isRetested && current.some(({ outcome }) => outcome === "passed") ? "passed" : undefined;
}

/** How many of a turn's failed runs were one and the same as its last, if that one still stands. */
export function repeatsOfLastFailure(ledger: Ledger, failures: CheckRun[]): number {
  const last = failures.at(-1);
  if (!last || last.remote || !openFailures(ledger).includes(last) || hasOtherCause(ledger, last, ledger.turnTime)) {
    return 0;
  }
  const signOf = ({ kind, failingWords, command, counts, problems }: CheckRun): string =>
    `${kind} ${failingWords || command} ${counts?.failed ?? problems}`;
  return failures.filter((run) => signOf(run) === signOf(last)).length;
}

/** Whether a failure may have come with the work that `began` then: nothing shows it to be older. */
export function isNewFailure(
  { times }: Ledger,
  run: Pick<CheckRun, "brokeAfter" | "failingSince">,
  began: number,
): boolean {
  return (run.failingSince ?? Infinity) >= began && (!!run.brokeAfter || (times.baselineFailure ?? 0) < began);
}

/** The model has put it down to something else, or it failed without the work too, or the ground has moved. */
function hasOtherCause({ failureExcused = 0, reports, times }: Ledger, run: CheckRun, began: number): boolean {
  if ((reports?.otherCause ?? 0) >= (run.brokeAfter?.step ?? run.step)) return true;
  return !run.brokeAfter && (failureExcused > run.step || (times.baselineFailure ?? 0) >= began);
}

/** The same check passed before the edits, or it faults a file that they changed. */
function liesInWork({ changes }: Ledger, { brokeAfter, failures = [] }: CheckRun, start: number): boolean {
  const names = changes.filter(({ time }) => time >= start).map(({ path }) => path.slice(path.lastIndexOf("/") + 1));
  return !!brokeAfter || failures.some((failure) => names.some((name) => name.includes(".") && failure.includes(name)));
}

/** The failed checks that no later pass has made good. */
export function openFailures({ runs }: Ledger): CheckRun[] {
  return runs.filter((run) =>
    run.outcome === "failed" && isProjectCheck(run.kind) &&
    !runs.some((later) => later.step > run.step && later.outcome === "passed" && coversRun(later, run))
  );
}

/** Whether nothing that could alter a run's result has changed since. */
export function isCurrent(ledger: Ledger, run: Pick<CheckRun, "step" | "kind" | "ecosystems">): boolean {
  return changesAffecting(ledger, run).length === 0;
}
