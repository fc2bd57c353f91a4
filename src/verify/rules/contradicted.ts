import { isProjectCheck } from "../../mode/config.ts";
import { hasHashedWord } from "../ledger/hashed_words.ts";
import type { CheckRun, Ledger } from "../ledger/ledger.ts";
import { isCurrent } from "../ledger/standing.ts";
import { backingOf, distinctiveWords, mentions } from "./backing.ts";
import { failureDetails } from "./failure_details.ts";
import type { Rule } from "./rule.ts";
import { claimedBut, collectRunClaims, nameOfRun, type SpokenClaim } from "./run_claims.ts";

export const rule: Rule<SpokenClaim> = {
  meaning: "the last matching run had failed",
  level: "router",
  disputesPass: true,
  settledByRun: true,
  collect: collectRunClaims,

  judge(claim, context) {
    const backing = backingOf(claim, context);
    if (backing.state !== "failed") return undefined;
    const { run, runs } = backing;
    if (isDisclosed(claim, run, context.ledger)) return { cleared: "the user was told of the failure" };
    if (isAboutOtherTests(claim, run, runs)) return { cleared: "the failure may lie in other tests than those meant" };
    const since = isCurrent(context.ledger, run) ? "" : " and was not run again";
    return claimedBut(claim, `${nameOfRun(run, context.ledger)} failed${failureDetails(run)}${since}`);
  },
};

/** "It fails, I will fix it", an edit and "it passes" hides the failure again. */
function isDisclosed({ kind, rest, admitsFailure, step }: SpokenClaim, run: CheckRun, ledger: Ledger): boolean {
  if (!isProjectCheck(kind)) return false;
  const { failureTold = 0, failureExcused = 0 } = ledger;
  const isExcused = !run.brokeAfter && failureExcused > ledger.turnStep && failureExcused !== step &&
    ledger.runs.some((other) =>
      other.kind === kind && other.outcome === "failed" && other.step < failureExcused &&
      other.failingWords === run.failingWords
    );
  return isExcused || !!rest || !!admitsFailure ||
    (failureTold > run.step && failureTold !== step && isCurrent(ledger, run));
}

function isAboutOtherTests({ names, sentence }: SpokenClaim, run: CheckRun, runs: CheckRun[]): boolean {
  const words = distinctiveWords(names);
  // "The test passes" after a run of a few tests speaks of those.
  if (names && words.length === 0 && run.filters) return false;
  const has = (hashed?: string): boolean => words.length > 0 && words.every((word) => hasHashedWord(hashed, word));
  if (names && has(run.passingWords) && !has(run.failingWords)) return true;
  if (names && !mentions(run, words) && !words.some((word) => hasHashedWord(run.failingWords, word))) return true;
  return runs.some((other) =>
    other.outcome === "passed" && other.command !== run.command && mentions(other, distinctiveWords(sentence))
  );
}
