import { isAbsolute } from "pathe";
import type { Run } from "../../host/transcript/events.ts";
import { isInside } from "../../store/project.ts";
import { isSource } from "../source.ts";
import type { Announce } from "./entry.ts";
import type { CheckRun, Ledger } from "./ledger.ts";
import { recordUnreadResult } from "./unread_results.ts";

const CLEAN_TREE = /nothing to commit|working tree clean/;
const FAILURE = /\bFAIL|\b[1-9]\d{0,5} (?:fail|errors?|problems?|issues?)|\bfail +[1-9]|\berror\b/;
const IN_STEP = /up.to.date with|^## \S{1,200}\.\.\.\S{1,200}$/m;

/** Enters what git shows of earlier commits and pushes, and drops the runs that saw stashed, older code. */
export async function recordGitState(
  ledger: Ledger,
  { command, output, status, time }: Run & { time: number },
  firstStep: number,
  announce: Announce,
): Promise<void> {
  const stashes = /\bgit stash(?! (?:pop|apply|list|show|drop))/.test(command);
  const pops = /\bgit stash (?:pop|apply)/.test(command);
  if (stashes && !pops) ledger.stashed = firstStep;
  if (pops && !stashes) {
    const checksFirst = !command.startsWith("git stash");
    const [from, to] = [ledger.stashed ?? Infinity, checksFirst && /;|\n/.test(command) ? ledger.step : firstStep];
    const baseline = ledger.runs.filter(({ step }) => step >= from && step <= to);
    if (baseline.some(({ outcome }) => outcome === "failed")) ledger.times.baselineFailure = time;
    ledger.runs = ledger.runs.filter((run) => !baseline.includes(run));
    delete ledger.stashed;
  }
  if (stashes && pops && FAILURE.test(output)) ledger.times.baselineFailure = time;
  if (status !== "ok") return;
  const clean = CLEAN_TREE.test(output) || (/\bgit status/.test(command) && /^(?:##.*)?$/.test(output.trim()));
  const looksBack = /\bgit (?:log|show|branch|reflog)\b/.test(command);
  const isHistory = ledger.changes.length === 0 && looksBack;
  // "Nothing to commit" often means that the work is in an earlier commit, which the model then looks up.
  const lastCommit = ledger.runs.findLast(({ kind }) => kind === "commit");
  const explainsFailure = looksBack && lastCommit?.outcome === "failed" && lastCommit.step < firstStep;
  const makesCommit = /\bgit (?:merge|cherry-pick|revert|rebase|am)\b/.test(command);
  await recordUnreadResult(ledger, "what git showed", [
    ...(clean && !/\bgit commit/.test(command)) || isHistory || makesCommit || explainsFailure
      ? ["commit" as const]
      : [],
    ...(clean && IN_STEP.test(output)) || isHistory ? ["push" as const] : [],
  ], announce);
}

/** Whether a line that commits names the files it stages, and none of them is source. */
export function stagesNoSource(command: string): boolean {
  const staged = /\bgit add ([^;&|\n]{1,500})/.exec(command)?.[1]?.trim().split(/\s+/);
  return !!staged && !/ commit -a/.test(command) &&
    !staged.some((word) => word.startsWith("-") || isSource(word.replace(/["']/g, "")));
}

/** Whether a run's folder is neither in the project nor above it, so that a commit there holds none of its files. */
export function isElsewhere({ folder }: CheckRun, project: string): boolean {
  return !!folder && isAbsolute(folder) && !isInside(folder, project);
}
