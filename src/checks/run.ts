import type { ProjectCheckKind } from "../mode/config.ts";
import { maskSecrets } from "../store/secrets.ts";
import { clip, count, fingerprint } from "../store/text.ts";
import { analyseRun } from "../verify/commands/analyse.ts";
import { covers } from "./coverage.ts";
import { excerptOf } from "./excerpt.ts";
import { execute, type Execution, isRunningAbove, type RunLimits } from "./execute.ts";
import type { ProjectCheck } from "./finding/folder.ts";
import { fingerprintFiles, readTree, type TreeFingerprint } from "./fingerprint.ts";
import { changedPaths, withLeftovers } from "./leftovers.ts";
import { saveLog } from "./log.ts";
import type { TreeFiles } from "./plain_tree.ts";
import { type CheckResult, type CheckResults, checksPath, readResults, saveResults } from "./results.ts";
import { type CheckStanding, standingOf } from "./standing.ts";

const MAX_NAMES = 3;
const MAX_LENGTH = 200;

/** No hook waits for this, so a large tree gets its time. */
const TREE_PATIENCE_MS = 60_000;

export interface RunRequest extends RunLimits {
  center: string;
  root: string;
  /** All that the project has. */
  checks: ProjectCheck[];
  kinds: readonly ProjectCheckKind[];
  force: boolean;
  onStart: (checks: ProjectCheck[]) => void;
}

/** What became of one command. */
export interface CommandRun extends Partial<Pick<Execution, "exitCode" | "seconds">> {
  command: string;
  outcome: Execution["outcome"] | "not-run";
  reused?: true;
  details?: string;
  excerpt?: string[];
  logPath?: string;
}

export interface CheckReport extends CheckStanding {
  run: CommandRun;
  /** The source it covers that changed since this call began. Undefined where the tree cannot be read. */
  changed?: string[];
}

/** Runs the checks of the kinds asked for, each command once, and reports on every kind that those commands cover. */
export async function runChecks(request: RunRequest): Promise<CheckReport[]> {
  const { center, root, checks, kinds, interruption } = request;
  const commands = new Set(checks.filter(({ kind }) => kinds.includes(kind)).map(({ command }) => command));
  const circular = [...commands].find((command) => isRunningAbove(root, command));
  if (circular) {
    throw new Error(
      `\`${maskSecrets(circular)}\` calls \`kasidit check\`, which would run it again: call the tool itself`,
    );
  }

  const runs = new Map<string, CommandRun>();
  const unsaved: CheckResults = {};
  let tree = await readTree(root, TREE_PATIENCE_MS);
  const edited = new Set<string>();
  for (const command of commands) {
    const sharing = checks.filter((check) => check.command === command);
    if (interruption.aborted) runs.set(command, { command, outcome: "not-run" });
    else if (tree && await reuse(request, sharing, fingerprintFiles(tree))) {
      runs.set(command, { command, outcome: "passed", reused: true });
    } else {
      request.onStart(sharing);
      const { log, ...execution } = await execute(root, command, request);
      const logPath = checksPath(center, root, `${sharing[0]!.kind}.log`);
      const run: CommandRun = { command, ...execution, ...(saveLog(logPath, log) && { logPath }) };
      if (run.outcome !== "passed") run.excerpt = excerptOf(log);
      if (run.outcome === "failed") run.details = await detailsOf(command, root, log) ?? `exit code ${run.exitCode}`;
      if (run.outcome === "timed-out") run.details = `timed out after ${request.timeoutSeconds} s`;
      runs.set(command, run);

      const time = Date.now();
      const after = await readTree(root, TREE_PATIENCE_MS);
      const vouched = tree && after ? await withLeftovers(root, tree, after) : tree;
      if (vouched && after) changedPaths(vouched, after).forEach((path) => edited.add(path));
      const results = {
        ...(tree && vouched && vouched !== tree ? carriedOver(request, tree, vouched) : {}),
        ...resultsOf(sharing, run, time, vouched && fingerprintFiles(vouched)),
      };
      if (!await saveResults(center, root, results)) Object.assign(unsaved, results);
      tree = after;
    }
  }

  const reported = checks.filter(({ command }) => commands.has(command));
  const now = tree && fingerprintFiles(tree);
  return (await standingOf(reported, { ...readResults(center, root), ...unsaved }, () => Promise.resolve(now))).map((
    standing,
  ) => ({
    ...standing,
    run: runs.get(standing.command)!,
    changed: now && [...edited].filter((path) => covers(standing, path)),
  }));
}

/** Renews a pass of this very command on this very tree. Only Kasidit's own runs have a `reuseKey`. */
async function reuse(request: RunRequest, sharing: ProjectCheck[], tree: TreeFingerprint): Promise<boolean> {
  const { center, root, force } = request;
  const stored = readResults(center, root);
  const isReusable = ({ kind, command }: ProjectCheck): boolean => {
    const result = stored[kind];
    return result?.by === "kasidit" && result.outcome === "passed" && result.reuseKey === reuseKey(command, tree);
  };
  if (force || !sharing.every(isReusable)) return false;
  await saveResults(center, root, resultsOf(sharing, { outcome: "passed" }, Date.now(), tree));
  return true;
}

/** An interrupted run says nothing of the code. One that timed out is a failure. */
function resultsOf(
  sharing: ProjectCheck[],
  { outcome, details }: Pick<CommandRun, "outcome" | "details">,
  time: number,
  tree: TreeFingerprint | undefined,
): CheckResults {
  if (outcome === "interrupted") return {};
  return Object.fromEntries(sharing.map((check): [ProjectCheckKind, CheckResult] => [check.kind, {
    outcome: outcome === "passed" ? "passed" : "failed",
    command: check.command,
    time,
    fingerprint: tree?.of(check) ?? "",
    by: "kasidit",
    details,
    reuseKey: tree && reuseKey(check.command, tree),
  }]));
}

/** What one check leaves behind does not make the others stale either. */
function carriedOver({ center, root, checks }: RunRequest, from: TreeFiles, to: TreeFiles): CheckResults {
  const [before, after] = [fingerprintFiles(from), fingerprintFiles(to)];
  const stored = readResults(center, root);
  return Object.fromEntries(checks.flatMap((check) => {
    const result = stored[check.kind];
    if (result?.fingerprint !== before.of(check)) return [];
    const key = result.reuseKey === reuseKey(check.command, before) ? reuseKey(check.command, after) : undefined;
    return [[check.kind, { ...result, fingerprint: after.of(check), reuseKey: key }]];
  }));
}

function reuseKey(command: string, tree: TreeFingerprint): string {
  return `${tree.whole}-${fingerprint(command)}`;
}

/** Such as "2 of 40 tests: a, b", where the verifier knows the runner's report. */
export async function detailsOf(command: string, cwd: string, output: string): Promise<string | undefined> {
  const effects = await analyseRun({ command, cwd, output, status: "failed" }, { checks: {} });
  const failure = effects.find((effect) => effect.type === "check" && effect.outcome === "failed");
  if (failure?.type !== "check") return undefined;
  const { counts, problems, failures = [] } = failure;
  const amount = counts?.failed
    ? `${counts.failed}${counts.total ? ` of ${count(counts.total, "test")}` : " failed"}`
    : problems && count(problems, "problem");
  return clip([amount, failures.slice(0, MAX_NAMES).join(", ")].filter(Boolean).join(": "), MAX_LENGTH) || undefined;
}
