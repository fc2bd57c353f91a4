import { basename } from "pathe";
import { isProjectCheck } from "../mode/config.ts";
import { changesAffecting } from "../verify/ledger/changes.ts";
import { wordsOf } from "../verify/ledger/hashed_words.ts";
import type { CheckRun, Ledger } from "../verify/ledger/ledger.ts";
import { isCurrent } from "../verify/ledger/standing.ts";
import { canAffect } from "../verify/reach.ts";
import { distinctiveWords } from "../verify/rules/backing.ts";
import { runsFolderOf } from "../verify/rules/test_scope.ts";
import { isTestPath, isWithin } from "../verify/source.ts";
import { decidingRun } from "./own_runs.ts";
import type { CheckStanding } from "./standing.ts";
import type { EditedFiles } from "./work.ts";

const TOUCH_UP_LINES = 6;
const COMPILED_LINES = 15;
const LINTED_LINES = 35;
const TEST_EDIT_LINES = 100;

/** Whether what did run leaves a careful engineer no reason to run the whole check. */
export function isCheckedEnough(check: CheckStanding, work: EditedFiles, ledger: Ledger): boolean {
  const paths = work.paths.filter((path) => canAffect(path, check));
  // The ledger does not see an editor's changes, so it cannot vouch for a file that the conversation never changed.
  if (check.state === "failed" || !paths.every((path) => ledger.changes.some((change) => change.path === path))) {
    return false;
  }
  const passes = ledger.runs.filter((run) =>
    isProjectCheck(run.kind) && run.outcome === "passed" && isCurrent(ledger, run)
  );
  const ofKind = passes.filter(({ kind }) => kind === check.kind);
  if (ofKind.some((run) => !work.inCommit || paths.some((path) => isAbout(run, path)))) return true;

  const whole = decidingRun(ledger, check);
  const passedAt = whole?.outcome === "passed" ? whole.step : 0;
  const since = changesAffecting(ledger, { ...check, step: passedAt });
  const changes = since.filter(({ path }) => paths.includes(path));
  if (passedAt > 0 && since.length > 0 && changes.length === 0) return true;
  const lines = changes.reduce((sum, { lines = Infinity }) => sum + lines, 0);
  const later = passes.filter(({ step }) => step > (changes.at(-1)?.step ?? Infinity));
  const wereRun = changes.every(({ path }) => isTestPath(path)) && later.some(({ kind }) => kind === "test");
  if (wereRun) return lines < TEST_EDIT_LINES;
  if (passedAt > 0 && later.length > 0 && lines <= TOUCH_UP_LINES) return true;
  const hasPassed = (wanted: string): boolean => later.some(({ kind }) => kind === wanted);
  return !work.inCommit && hasPassed("build") && lines <= (hasPassed("lint") ? LINTED_LINES : COMPILED_LINES);
}

/** Whether a narrow run took in a file's folder, or tests that are named after the file. */
function isAbout(run: CheckRun, path: string): boolean {
  const { filters = [], folder } = run;
  if (filters.length === 0) return !!folder && isWithin(path, folder);
  const name = distinctiveWords(basename(path).replace(/\..*/, ""));
  return runsFolderOf(run, path, false) ||
    (name.length > 0 && filters.some((filter) => name.every((word) => wordsOf(filter).includes(word))));
}
