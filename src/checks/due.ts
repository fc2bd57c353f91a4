import { basename } from "pathe";
import { excerpt } from "../verify/excerpt.ts";
import type { Ledger } from "../verify/ledger/ledger.ts";
import { isCurrent, isNewFailure } from "../verify/ledger/standing.ts";
import { canAffect } from "../verify/reach.ts";
import { isSource, isWithin } from "../verify/source.ts";
import { isCheckedEnough } from "./enough.ts";
import { decidingRun, isKasiditRun } from "./own_runs.ts";
import type { CheckStanding } from "./standing.ts";
import type { EditedFiles } from "./work.ts";

/** A site, an example and an end-to-end suite have commands of their own, and the usual checks seldom read them. */
const BESIDE_THE_CODE = /^(?:docs?|website|examples?)\/|(?:^|\/)(?:e2e|integration[_-]tests?|e2e[_-]tests?)\//;
const PACKAGE_MANIFEST = /(?:^|\/)package\.json$/;

/** The checks that the work can affect and that have not passed on it. In doubt, a check is not due. */
export function dueChecks(checks: CheckStanding[], work: EditedFiles, ledger: Ledger): CheckStanding[] {
  const paths = work.paths.filter((path) => isSource(path) && !BESIDE_THE_CODE.test(path));
  const due = checks.filter((check) =>
    check.state !== "passed" && paths.some((path) => bearsOn(path, check)) && !mayHaveRun(check, ledger) &&
    !failedBefore(check, work, ledger) && !isCheckedEnough(check, { ...work, paths }, ledger)
  );
  // A build adds little to a type check or to tests, unless it is known to fail.
  const hasOther = checks.some(({ kind }) => kind === "types" || kind === "test");
  return due.filter(({ kind, state }) => kind !== "build" || state === "failed" || !hasOther);
}

/** The due checks for which a turn is sent back. A failure that the model has seen is either told of or a finding. */
export function sendsBack(due: CheckStanding[], lastMessage: string): CheckStanding[] {
  return /\?[*_)"\s]{0,4}$/.test(lastMessage.slice(-10)) ? [] : due.filter(({ state }) => state !== "failed");
}

/** Such as "test is stale (`npm test`), lint is not-run (`npm run lint`)". */
export function describeDue(due: CheckStanding[]): string {
  return due.map(({ kind, state, command, result }) => {
    const details = state === "failed" && result?.details ? `: ${result.details}` : "";
    return `${kind} ${state === "failed" ? "has" : "is"} ${state} (\`${excerpt(command, 200)}\`${details})`;
  }).join(", ");
}

function bearsOn(path: string, check: CheckStanding): boolean {
  if (check.kind === "lint" && PACKAGE_MANIFEST.test(path)) return false;
  return canAffect(path, check) && !check.outside?.some((folder) => isWithin(path, folder));
}

/** A run whose result cannot be read, that is still going or about to start, or that cannot be made here. */
function mayHaveRun(check: CheckStanding, ledger: Ledger): boolean {
  const after = check.state === "failed" ? decidingRun(ledger, check)?.step ?? 0 : 0;
  const unread = ledger.unreadResults[check.kind] ?? 0;
  if (unread > after && isCurrent(ledger, { ...check, step: unread })) return true;
  return ledger.runs.some((run) =>
    run.kind === check.kind && run.step > after && (run.background || !isKasiditRun(run)) &&
    (run.outcome === "missing" ||
      ((run.outcome === "unknown" || run.outcome === "timeout" || run.remote) && isCurrent(ledger, run)))
  );
}

function failedBefore(check: CheckStanding, { began, paths }: EditedFiles, ledger: Ledger): boolean {
  if (check.state !== "failed") return false;
  const run = decidingRun(ledger, check);
  // A linter names the file of each error, and reads each file by itself.
  const named = check.kind === "lint" && !run?.brokeAfter ? run?.failures ?? [] : [];
  const isOwn = (failure: string): boolean =>
    !/\.\w+:\d/.test(failure) || paths.some((path) => failure.includes(basename(path)));
  if (named.length > 0 && !named.some(isOwn)) return true;
  const failingSince = Math.min(
    run?.failingSince ?? Infinity,
    check.result?.failingSince ?? check.result?.time ?? Infinity,
  );
  return !isNewFailure(ledger, { brokeAfter: run?.brokeAfter, failingSince }, began);
}
