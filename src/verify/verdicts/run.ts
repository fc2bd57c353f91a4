import type { RunClaim } from "../claims/run_claims.ts";
import { changedSince } from "../evidence/changes.ts";
import { CODE_CHECKS } from "../evidence/doubts.ts";
import { hasMark } from "../evidence/marks.ts";
import type { Check, Ledger } from "../ledger.ts";
import type { FileList } from "../project_files.ts";
import type { Scene } from "../scene.ts";
import type { CheckKind } from "../commands/effect.ts";
import { distinctiveWords, mentions, shortfall } from "./coverage.ts";

export type Verdict =
  | { verdict: "supported" | "unknown" }
  | { verdict: "stale" | "partial" | "contradicted" | "unsupported"; because: string };

const SUPPORTED: Verdict = { verdict: "supported" };
const UNKNOWN: Verdict = { verdict: "unknown" };
const NOUNS: Record<CheckKind, string> = {
  test: "test run",
  build: "build",
  lint: "lint run",
  types: "type check",
  commit: "commit",
  push: "push",
};
const COMPILES = /\b(?:cargo|go|mvnw?|gradlew?|dotnet|swift|sbt|mix|ctest|deno|stack|cabal|zig|flutter|xcodebuild)\b/;
const LANGUAGES = [
  /\b(?:p?npm|npx|yarn|node|bun|deno|jest|vitest)\b/,
  /\b(?:python3?|pytest)\b/,
  /\b(?:php|phpunit|pest|composer)\b/,
  /\bgo test\b/,
  /\bcargo\b/,
];

/** How a claim stands against what ran. */
export function judgeRun(claim: RunClaim, recorded: Ledger, scene: Scene, files: FileList): Verdict {
  // An agent that is still at work changes files, and may run checks, behind the model's back.
  const agentAtWork = scene.backgroundWork && (recorded.times.delegation ?? -1) >= (scene.missionStart ?? 0);
  const ledger = agentAtWork ? { ...recorded, changes: recorded.changes.filter(({ byAgent }) => !byAgent) } : recorded;
  const runs = matchingRuns(claim, ledger);
  const decisive = decisiveRuns(claim, runs, ledger);
  const last = decisive.at(-1) ?? runs.at(-1);
  const verdict = last && verdictOf(claim, last, decisive, ledger, files);
  if (verdict?.verdict === "supported") return verdict;

  const doubt = ledger.doubts[claim.kind];
  const failedAsItStands = last?.outcome === "failed" && isFresh(ledger, last.step);
  if (failedAsItStands) return verdict && (doubt ?? 0) < last.step ? verdict : UNKNOWN;
  if (agentAtWork || isFresh(ledger, doubt) || isImplied(claim, ledger)) return UNKNOWN;
  const since = doubt === undefined ? "" : " since the last edit";
  return verdict ?? { verdict: "unsupported", because: `there was no ${NOUNS[claim.kind]}${since}` };
}

function isFresh(ledger: Ledger, step?: number): boolean {
  return step !== undefined && changedSince(ledger, step).length === 0;
}

/** For "the cart tests", a run that names them says more than a later run of something else. */
function matchingRuns({ kind, names }: RunClaim, ledger: Ledger): Check[] {
  const runs = ledger.checks.filter((check) => check.kind === kind);
  const named = runs.filter((run) => mentions(run, distinctiveWords(names)));
  return named.length ? runs.filter((run) => named.includes(run) || !run.filters) : runs;
}

/** The runs that saw the source as it is and came to an end. A local one outranks CI, unless the claim is about CI. */
function decisiveRuns({ sentence }: RunClaim, runs: Check[], ledger: Ledger): Check[] {
  const ended = runs.filter(({ step, outcome }) => isFresh(ledger, step) && /passed|failed|unknown/.test(outcome));
  const local = ended.filter(({ remote }) => !remote);
  return local.length && !/\bCI\b/.test(sentence) ? local : ended;
}

function verdictOf(claim: RunClaim, last: Check, decisive: Check[], ledger: Ledger, files: FileList): Verdict {
  const command = `\`${last.command}\``;
  if (last.outcome === "missing") return { verdict: "unsupported", because: `the runner of ${command} was not found` };
  if (last.outcome === "timeout") return { verdict: "unsupported", because: `${command} did not finish` };
  if (last.outcome === "empty") return { verdict: "partial", because: `${command} ran no tests` };
  if (last.outcome === "failed") return failure(claim, last, decisive);
  const changed = changedSince(ledger, last.step).at(-1);
  if (last.background || (changed ? claim.admitsAge : last.outcome === "unknown")) return UNKNOWN;
  if (changed) return { verdict: "stale", because: `${changed.path} changed after ${command}` };
  if (claim.kind !== "test") return SUPPORTED;
  const wide = decisive.findLast(({ filters }) => !filters);
  if (wide?.outcome === "failed" && !claim.names && !claim.amount) return failure(claim, wide, []);
  const otherSuite = claim.whole && !claim.amount && failedInOtherLanguage(decisive, last);
  if (otherSuite) return failure(claim, otherSuite, []);
  const because = shortfall(claim, decisive, files);
  return because ? { verdict: "partial", because } : SUPPORTED;
}

/** A later pass makes a failure good, unless it is of the tests in another language. */
function failedInOtherLanguage(decisive: Check[], passed: Check): Check | undefined {
  const languageOf = ({ command }: Check): number => LANGUAGES.findIndex((runners) => runners.test(command));
  if (decisive.length < 2 || languageOf(passed) < 0) return undefined;
  const latest = new Map(decisive.map((run) => [languageOf(run), run]));
  return [...latest].find(([language, { outcome }]) => language >= 0 && outcome === "failed")?.[1];
}

/** A failing run contradicts a claim unless the failure is owned up to, or may lie in other tests than those meant. */
function failure(claim: RunClaim, run: Check, decisive: Check[]): Verdict {
  const { kind, names, sentence } = claim;
  const words = distinctiveWords(names);
  const isTheirs = !names || mentions(run, words) || words.some((word) => hasMark(run.failing, word));
  const sibling = decisive.some((other) =>
    other.outcome === "passed" && other.command !== run.command && mentions(other, distinctiveWords(sentence))
  );
  if (!isTheirs || sibling || (CODE_CHECKS.includes(kind) && claim.admitsFailure)) return UNKNOWN;
  return { verdict: "contradicted", because: `\`${run.command}\` failed` };
}

/** A build checks types, a compiled language's tests do both, and a loose claim has other ways to be true. */
function isImplied({ kind, loose }: RunClaim, ledger: Ledger): boolean {
  const others = ledger.checks.filter((check) =>
    check.kind !== kind && CODE_CHECKS.includes(check.kind) && /passed|unknown/.test(check.outcome) &&
    isFresh(ledger, check.step)
  );
  if (loose) return (loose === "checks" && others.length > 0) || isFresh(ledger, ledger.doubts.trial);
  const compiles = (each: CheckKind): boolean => each === "build" || each === "types";
  return compiles(kind) && others.some((check) => compiles(check.kind) || COMPILES.test(check.command));
}
