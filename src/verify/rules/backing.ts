import { isProjectCheck } from "../../mode/config.ts";
import type { RunClaim } from "../claims/run_claim.ts";
import type { CheckKind } from "../commands/effect.ts";
import { changesAffecting } from "../ledger/changes.ts";
import { wordsOf } from "../ledger/hashed_words.ts";
import type { Change, CheckRun, Ledger } from "../ledger/ledger.ts";
import { isCurrent } from "../ledger/standing.ts";
import type { RuleContext } from "./rule.ts";

/** What stands behind a claim about a run. Each state is one rule's to judge. */
export type Backing =
  /** `runs` saw the source as it is. */
  | { state: "passed"; run: CheckRun; runs: CheckRun[] }
  | { state: "failed"; run: CheckRun; runs: CheckRun[] }
  | { state: "outdated"; run: CheckRun; changes: Change[] }
  | { state: "empty"; run: CheckRun }
  /** `run` is one that could not start or finish. */
  | { state: "none"; run?: CheckRun }
  | { state: "unknown"; why: string };

const COMMON = "test spec src lib js ts jsx tsx mjs py php rb go rs npm run node new one the all".split(" ");
const COMMIT_ID = /\b(?=[a-f]{0,39}\d)[\da-f]{7,40}\b/;
/** Running the tests of these compiles them. */
const COMPILED = ["go", "rust", "jvm", "dotnet"];
const BROWSER_RUNNER = /\b(?:playwright|cypress)\b/;

export function backingOf(claim: RunClaim, { ledger: recorded, options }: RuleContext): Backing {
  // An agent that is still at work changes files, and may run checks, behind the model's back.
  const agentAtWork = options.backgroundWork && (recorded.times.delegation ?? -1) >= (options.missionStart ?? 0);
  const ledger = agentAtWork ? { ...recorded, changes: recorded.changes.filter(({ byAgent }) => !byAgent) } : recorded;
  const isQuietTurn = ![...ledger.changes, ...ledger.runs].some(({ step }) => step > ledger.turnStep);
  if (claim.loose === "checks" && isQuietTurn) return { state: "unknown", why: "it may mean checks of another kind" };
  const commit = ledger.runs.findLast(({ kind, outcome }) => kind === "commit" && outcome === "passed");
  if (commit && claim.kind === "commit" && COMMIT_ID.test(claim.sentence)) {
    return { state: "unknown", why: "it names a commit" };
  }
  if (
    isProjectCheck(claim.kind) && commit?.turn === ledger.turn &&
    /\bhooks?\b|pre-?commit|husky/i.test(claim.sentence) && isCurrent(ledger, commit)
  ) {
    return { state: "unknown", why: "the commit's hook may have run it" };
  }
  const backing = fromRuns(claim, ledger);
  const unread = ledger.unreadResults[claim.kind];
  const last = "run" in backing ? backing.run : undefined;
  const failsAsItStands = backing.state === "failed" && isCurrent(ledger, backing.run);
  if (failsAsItStands && (unread ?? 0) < backing.run.step) return backing;
  if (agentAtWork) return { state: "unknown", why: "an agent is still at work" };
  if (unread !== undefined && isCurrent(ledger, { ...last, kind: claim.kind, step: unread })) {
    return { state: "unknown", why: "something that cannot be read may have been that run" };
  }
  const other = backing.state === "passed" ? undefined : otherBacking(claim, ledger);
  return other ? { state: "unknown", why: `${other} may bear it out` } : backing;
}

/** The words that tell "the cart tests" from other tests. */
export function distinctiveWords(names = ""): string[] {
  return wordsOf(names).filter((word) => !COMMON.includes(word));
}

export function mentions({ command, filters = [], folder = "" }: CheckRun, words: string[]): boolean {
  const implied = BROWSER_RUNNER.test(command) ? "e2e" : "";
  return words.length > 0 &&
    wordsOf(`${command} ${filters.join(" ")} ${folder} ${implied}`).some((word) => words.includes(word));
}

function fromRuns(claim: RunClaim, ledger: Ledger): Backing {
  const matching = matchingRuns(claim, ledger);
  const runs = decisiveRuns(claim, matching, ledger);
  const run = runs.at(-1) ?? matching.at(-1);
  if (!run || run.outcome === "missing" || run.outcome === "timeout") return { state: "none", run };
  if (run.outcome === "empty") return { state: "empty", run };
  if (run.outcome === "failed") return { state: "failed", run, runs };
  if (run.background) return { state: "unknown", why: `\`${run.command}\` is still running` };
  const changes = changesAffecting(ledger, run);
  if (changes.length > 0) return { state: "outdated", run, changes };
  if (run.outcome === "unknown") return { state: "unknown", why: `the result of \`${run.command}\` cannot be read` };
  const failed = claim.kind === "test" ? failureNotMadeGood(claim, run, runs) : undefined;
  return failed ? { state: "failed", run: failed, runs: [] } : { state: "passed", run, runs };
}

/** For "the cart tests", a run that names them says more than a later run of something else. */
function matchingRuns({ kind, names }: RunClaim, ledger: Ledger): CheckRun[] {
  const runs = ledger.runs.filter((run) => run.kind === kind);
  const named = runs.filter((run) => mentions(run, distinctiveWords(names)));
  return named.length ? runs.filter((run) => named.includes(run) || !run.filters) : runs;
}

/** The runs that saw the source as it is and came to an end. A local one outranks CI, unless the claim is about CI. */
function decisiveRuns({ sentence }: RunClaim, runs: CheckRun[], ledger: Ledger): CheckRun[] {
  const ended = runs.filter((run) => /passed|failed|unknown/.test(run.outcome) && isCurrent(ledger, run));
  // A pass of the Go tests outlives an edit of the web app, but does not speak for web tests that ran after it.
  const latest = runs.findLast(({ outcome }) => /passed|failed/.test(outcome));
  const speaksFor = ({ step, ecosystems }: CheckRun): boolean =>
    !latest || step >= latest.step || ecosystems?.join() === latest.ecosystems?.join();
  if (!ended.some(speaksFor)) return [];
  const local = ended.filter(({ remote }) => !remote);
  return local.length && !/\bCI\b/.test(sentence) ? local : ended;
}

/** A later pass makes a failure good, unless it is of fewer tests, or of those in another language. */
function failureNotMadeGood(
  { names, amount, whole }: RunClaim,
  passed: CheckRun,
  runs: CheckRun[],
): CheckRun | undefined {
  if (names || amount) return undefined;
  const wide = runs.findLast(({ filters }) => !filters);
  if (wide?.outcome === "failed") return wide;
  const latest = new Map(runs.filter(({ ecosystems }) => ecosystems).map((run) => [run.ecosystems?.join(), run]));
  return whole && passed.ecosystems ? [...latest.values()].find(({ outcome }) => outcome === "failed") : undefined;
}

/** A build checks types, a compiled language's tests do both, and a loose claim has other ways to be true. */
function otherBacking({ kind, loose }: RunClaim, ledger: Ledger): string | undefined {
  const compiles = (each: CheckKind): boolean => each === "build" || each === "types";
  const other = ledger.runs.findLast((run) =>
    run.kind !== kind && isProjectCheck(run.kind) && /passed|unknown/.test(run.outcome) &&
    isCurrent(ledger, run) && (!!loose || isCurrent(ledger, { ...run, kind })) &&
    (loose
      ? loose !== "tested"
      : compiles(kind) && (compiles(run.kind) || run.ecosystems?.some((each) => COMPILED.includes(each))))
  );
  if (other) return `\`${other.command}\``;
  const { trial } = ledger.unreadResults;
  return loose && trial !== undefined && isCurrent(ledger, { kind, step: trial }) ? "a trial by hand" : undefined;
}
