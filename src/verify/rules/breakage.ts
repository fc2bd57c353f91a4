import { basename } from "pathe";
import { count } from "../../store/text.ts";
import { changesAffecting } from "../ledger/changes.ts";
import { hasHashedWord, wordsOf } from "../ledger/hashed_words.ts";
import type { CheckRun, Ledger } from "../ledger/ledger.ts";
import { holdsTests } from "../source.ts";
import { failureDetails } from "./failure_details.ts";
import type { RuleContext } from "./rule.ts";

/** The user works between turns too, so an older pass says little of what the model started from. */
const MAX_TURNS_SINCE_PASS = 3;

/** Why the transcript does not prove that the model's edits made this run fail. */
export function whyNotBrokenByEdits(run: CheckRun, { ledger, options }: RuleContext): string | undefined {
  const passed = run.brokeAfter;
  if (!passed || run.remote) return "no earlier pass of the same check";
  if (run.turn - passed.turn > MAX_TURNS_SINCE_PASS) return "the pass is too old to compare with";
  if ((ledger.reports?.otherCause ?? 0) > passed.step) return "something other than the edits may be the cause";
  if (ledger.runs.some((later) => passesAlone(later, run))) return "what failed passed when run by itself";
  const changes = editsBetween(ledger, run);
  if (changes.length === 0) return "no edit came between the pass and the failure";
  if (run.kind === "test" && changes.every(holdsTests)) return "only tests changed, so one may be red on purpose";
  if (run.kind === "lint" && liesElsewhere(run, changes)) return "the lint errors are in files that were not edited";
  if (ledger.times.edit !== undefined && ledger.times.edit < (options.missionStart ?? 0)) {
    return "an earlier mission's edit";
  }
  return undefined;
}

/** As in "`npm test` passed in turn 2 and fails since src/cart.js changed (1 test: rounds)". */
export function describeBreakage(run: CheckRun, ledger: Ledger): string {
  const [first, ...others] = editsBetween(ledger, run);
  const files = others.length > 0 ? `${first} and ${count(others.length, "other file")}` : first;
  return `\`${run.command}\` passed in turn ${run.brokeAfter?.turn} and fails since ${files} changed${
    failureDetails(run)
  }`;
}

/** Whether a later, narrower pass may be of the very test that failed. */
function passesAlone({ kind, step, outcome, filters = [] }: CheckRun, failed: CheckRun): boolean {
  if (kind !== failed.kind || step < failed.step || outcome !== "passed") return false;
  const words = wordsOf(filters.join(" ")).filter((word) => !/^(?:test|spec)$/.test(word));
  return !failed.failures?.length || words.some((word) => hasHashedWord(failed.failingWords, word));
}

/** Unlike a compiler, a linter seldom faults one file for a change in another. */
function liesElsewhere({ failures = [] }: CheckRun, changes: string[]): boolean {
  return failures.length > 0 && !failures.some((error) => changes.some((path) => error.includes(basename(path))));
}

function editsBetween(ledger: Ledger, run: CheckRun): string[] {
  const untilRun = { ...ledger, changes: ledger.changes.filter(({ step }) => step < run.step) };
  return changesAffecting(untilRun, { ...run, step: run.brokeAfter?.step ?? run.step }).map(({ path }) => path);
}
