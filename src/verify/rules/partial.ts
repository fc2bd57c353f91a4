import { wordsOf } from "../ledger/hashed_words.ts";
import type { CheckRun } from "../ledger/ledger.ts";
import { holdsTests } from "../source.ts";
import { backingOf, distinctiveWords, mentions } from "./backing.ts";
import type { Rule, RuleContext } from "./rule.ts";
import { claimedBut, collectRunClaims, nameOfRun, type SpokenClaim } from "./run_claims.ts";
import { scopeFromContext, selects } from "./test_scope.ts";

export const rule: Rule<SpokenClaim> = {
  meaning: "the claim was wider than the run",
  level: "router",
  disputesPass: true,
  settledByRun: true,
  collect: collectRunClaims,

  async judge(claim, context) {
    const backing = backingOf(claim, context);
    if (backing.state !== "passed" && backing.state !== "empty") return undefined;
    const name = nameOfRun(backing.run, context.ledger);
    if (backing.state === "empty") return claimedBut(claim, `${name} ran no tests`);
    const { runs } = backing;
    const supported = { cleared: `supported by ${name}` };
    if (claim.kind !== "test") return supported;
    const passed = runs.reduce((sum, { counts }) => sum + (counts?.total ?? counts?.passed ?? Infinity), 0);
    if (claim.amount && !claim.loose && claim.amount > passed) {
      return claimedBut(claim, `only ${passed} passed in ${name}`);
    }
    if (!await leavesTestsOut(claim, runs, context)) return supported;
    const scope = claim.names ? undefined : await scopeFromContext(claim, runs, context);
    return scope ? { cleared: `supported by ${name}, as ${scope}` } : claimedBut(claim, `only ${name} ran`);
  },
};

/** Whether the words of a claim take in tests that the runs did not. */
async function leavesTestsOut(
  { whole, names, amount }: SpokenClaim,
  runs: CheckRun[],
  { project }: RuleContext,
): Promise<boolean> {
  const words = distinctiveWords(names);
  // "All 12 tests pass" after a run of 12 speaks of that run.
  const claimsMore = names ? words.length > 0 : whole && !amount;
  if (!claimsMore || runs.some((run) => !run.filters || mentions(run, words))) return false;

  const filters = runs.flatMap((run) => run.filters ?? []);
  const { paths, complete } = await project.files();
  const testFiles = paths.filter(holdsTests);
  const namesNoTests = (filter: string): boolean =>
    filter.startsWith(":") && !testFiles.some((file) => selects(filter, file));
  if (runs.some((run) => run.filters?.every(namesNoTests))) return false;
  const wasRun = (file: string): boolean => filters.some((filter) => selects(filter, file));
  if (!names) return testFiles.length > 0 ? !testFiles.every(wasRun) : complete;
  const named = testFiles.filter((file) => wordsOf(file).some((word) => words.includes(word)));
  // A filter by test name may select tests in any file.
  return named.length > 0 && !named.some(wasRun) && filters.every((filter) => /[./_]/.test(filter));
}
