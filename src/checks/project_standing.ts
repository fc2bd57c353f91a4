import type { Places } from "../host/places.ts";
import type { OwnChecks } from "../mode/config.ts";
import { resolveSettings } from "../mode/resolve.ts";
import { mainCheckout } from "../store/project.ts";
import { maskSecrets } from "../store/secrets.ts";
import { lazy } from "../verify/lazy.ts";
import type { Ledger } from "../verify/ledger/ledger.ts";
import { projectChecks } from "./discover.ts";
import type { TreeFingerprint } from "./fingerprint.ts";
import { rememberedSearch } from "./remembered.ts";
import { readResults, saveResults } from "./results.ts";
import { checkRoot, layersForChecks } from "./root.ts";
import { type CheckStanding, type CheckState, standingOf } from "./standing.ts";

export interface ProjectStanding {
  /** To show: their commands are masked. */
  checks: CheckStanding[];
  /** Taken once, and only if something asks for it. */
  tree: () => Promise<TreeFingerprint | undefined>;
}

/** How each of the project's checks stands. The runs in a `ledger` that is up to date are first stored as results. */
export async function projectStanding(
  places: Places,
  configured: OwnChecks,
  ledger?: Ledger,
): Promise<ProjectStanding> {
  const { center, project } = places;
  const tree = lazy(async () => (await import("./fingerprint.ts")).fingerprintTree(project));
  const checks = await projectChecks(project, configured, rememberedSearch(center, { mayStore: ledger !== undefined }));
  const stored = checks.length > 0 ? readResults(center, project) : {};
  const own = ledger
    ? await (await import("./own_runs.ts")).resultsOfOwnRuns(project, ledger, checks, stored, tree)
    : {};
  const isSaved = Object.keys(own).length > 0 && await saveResults(center, project, own);
  const standings = await standingOf(checks, isSaved ? readResults(center, project) : { ...stored, ...own }, tree);
  const test = standings.find(({ kind, state }) => kind === "test" && (state === "stale" || state === "not-run"));
  if (ledger && test) {
    const { untestedPackages } = await import("./untested_packages.ts");
    test.outside = await untestedPackages(project, ledger.changes.map(({ path }) => path));
  }
  return { checks: standings.map((check) => ({ ...check, command: maskSecrets(check.command) })), tree };
}

/** Where `folder` is in another worktree of the project: the standing there, which is where `kasidit check` would run. */
export async function standingInWorktree(places: Places, folder: string): Promise<CheckStanding[] | undefined> {
  const project = checkRoot(places, folder);
  if (project === places.project || mainCheckout(project) !== mainCheckout(places.project)) return undefined;
  return (await projectStanding({ ...places, project }, await namedChecks(places, project))).checks;
}

/** As `kasidit status --json` has them. */
export function statesByKind(checks: CheckStanding[]): Record<string, Pick<CheckStanding, "state" | "command">> {
  return Object.fromEntries(checks.map(({ kind, state, command }) => [kind, { state, command }]));
}

async function namedChecks(places: Places, root: string): Promise<OwnChecks> {
  return resolveSettings(await layersForChecks(places, root)).checks;
}

/** Such as "test ✓ lint ✗ types ?". */
export function checkMarks(checks: { kind: string; state: CheckState }[]): string {
  return checks.map(({ kind, state }) => `${kind} ${state === "passed" ? "✓" : state === "failed" ? "✗" : "?"}`).join(
    " ",
  );
}
