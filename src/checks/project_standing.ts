import type { Places } from "../host/places.ts";
import type { OwnChecks } from "../mode/config.ts";
import { lazy } from "../verify/lazy.ts";
import type { Ledger } from "../verify/ledger/ledger.ts";
import { projectChecks } from "./discover.ts";
import type { TreeFingerprint } from "./fingerprint.ts";
import { readResults, saveResults } from "./results.ts";
import { type CheckStanding, type CheckState, standingOf } from "./standing.ts";

export interface ProjectStanding {
  checks: CheckStanding[];
  /** Taken once, and only if something asks for it. */
  tree: () => Promise<TreeFingerprint | undefined>;
}

/** How each of the project's checks stands. The runs in a `ledger` that is up to date are first stored as results. */
export async function projectStanding(
  { center, project }: Pick<Places, "center" | "project">,
  configured: OwnChecks,
  ledger?: Ledger,
): Promise<ProjectStanding> {
  const tree = lazy(async () => (await import("./fingerprint.ts")).fingerprintTree(project));
  const checks = await projectChecks(project, configured);
  const stored = checks.length > 0 ? readResults(center, project) : {};
  const own = ledger ? await (await import("./own_runs.ts")).resultsOfOwnRuns(ledger, checks, stored, tree) : {};
  const isNew = Object.keys(own).length > 0;
  if (isNew) await saveResults(center, project, own);
  const standings = await standingOf(checks, isNew ? readResults(center, project) : stored, tree);
  const test = standings.find(({ kind, state }) => kind === "test" && (state === "stale" || state === "not-run"));
  if (ledger && test) {
    const { untestedPackages } = await import("./untested_packages.ts");
    test.outside = await untestedPackages(project, ledger.changes.map(({ path }) => path));
  }
  return { checks: standings, tree };
}

/** Such as "test ✓ lint ✗ types ?". */
export function checkMarks(checks: { kind: string; state: CheckState }[]): string {
  return checks.map(({ kind, state }) => `${kind} ${state === "passed" ? "✓" : state === "failed" ? "✗" : "?"}`).join(
    " ",
  );
}
