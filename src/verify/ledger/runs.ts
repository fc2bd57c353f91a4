import type { Run } from "../../host/transcript/events.ts";
import type { CheckEffect, CheckKind } from "../commands/effect.ts";
import { excerpt } from "../excerpt.ts";
import { isWithin, projectPath } from "../source.ts";
import { changesAffecting } from "./changes.ts";
import { hasHashedWord, withHashedWords, wordsOf } from "./hashed_words.ts";
import type { CheckRun, Ledger } from "./ledger.ts";

const MAX_PER_KIND = 6;
const MAX_COMMAND = 100;
const MAX_NAMED_FAILURES = 3;

/** Adds a run to the ledger. One that ends in the background takes the place it had when it began. */
export function recordRun(
  ledger: Ledger,
  kind: CheckKind,
  effect: CheckEffect,
  event: Run & { time: number },
  root: string,
): CheckRun {
  const { outcome, filters, ecosystems, counts, problems, failures = [], passes = [], remote, byHook, unreadable } =
    effect;
  const command = shortCommand(effect);
  const same = (other: CheckRun): boolean => other.kind === kind && other.command === command;
  const begun = event.started === undefined ? undefined : ledger.runs.find((other) => same(other) && other.background);
  const folder = effect.folder && projectPath(root, effect.folder);
  const run: CheckRun = {
    step: begun?.step ?? ledger.step,
    turn: ledger.turn,
    time: event.time,
    kind,
    outcome,
    command,
    ...(filters.length > 0 && { filters: filters.slice(0, 12).map((filter) => excerpt(filter, 80)) }),
    ...(folder && folder !== "." && { folder: excerpt(folder, 200) }),
    ...(ecosystems && { ecosystems }),
    ...(kind === "test" ? counts && { counts } : problems && { problems }),
    ...(remote && { remote }),
    ...(byHook && { byHook }),
    ...(unreadable && { unreadable }),
    ...(event.status === "background" && event.started === undefined && { background: true }),
  };
  if (outcome === "failed") {
    run.failures = failures.slice(0, MAX_NAMED_FAILURES).map((name) => excerpt(name, 100));
    run.failingWords = withHashedWords("", wordsOf(failures.join(" ")), 30);
    if (passes.length > 0) run.passingWords = withHashedWords("", wordsOf(passes.join(" ")), 60);
    run.brokeAfter = lastPassBefore(ledger, run);
    run.failingSince = firstFailure(ledger, run, failures);
  }
  const kept = ledger.runs.filter((other) => other !== begun);
  const ofKind = kept.filter((other) => other.kind === kind);
  const leastTelling = ofKind.find(same) ?? ofKind.find((other) => other.filters) ?? ofKind[0];
  const dropped = ofKind.length < MAX_PER_KIND ? undefined : leastTelling;
  ledger.runs = [...kept.filter((other) => other !== dropped), run].sort((a, b) => a.step - b.step);
  return run;
}

/** Whether `wide` checks at least what `narrow` does. */
export function coversRun(wide: CheckRun, narrow: CheckRun): boolean {
  if (wide.kind !== narrow.kind) return false;
  if (wide.ecosystems && narrow.ecosystems && !narrow.ecosystems.some((each) => wide.ecosystems?.includes(each))) {
    return false;
  }
  if (wide.folder && !isWithin(narrow.folder ?? ".", wide.folder)) return false;
  return !wide.filters || wide.filters.join() === narrow.filters?.join();
}

/** Only the same command is sure to run the same tests: another may need a service or a build tag. */
function lastPassBefore(ledger: Ledger, failed: CheckRun): CheckRun["brokeAfter"] {
  const earlier = ledger.runs.findLast(({ kind, command, folder, outcome }) =>
    kind === failed.kind && command === failed.command && folder === failed.folder && /passed|failed/.test(outcome)
  );
  if (earlier?.outcome !== "passed") return earlier?.brokeAfter;
  const { step, turn, time, command } = earlier;
  return changesAffecting(ledger, earlier).length > 0 ? { step, turn, time, command } : undefined;
}

/** A failure goes on from an earlier one if no pass lies between, and nothing fails now that did not then. */
function firstFailure({ runs }: Ledger, failed: CheckRun, names: string[]): number {
  const amountOf = ({ counts, problems }: CheckRun): number | undefined => counts?.failed ?? problems;
  // An edit moves the line of an old error.
  const words = wordsOf(names.join(" ").replace(/:\d+/g, ""));
  const passed = runs.findLast((run) => run.outcome === "passed" && coversRun(run, failed))?.step ?? 0;
  const earlier = runs.find((run) =>
    run.kind === failed.kind && run.outcome === "failed" && run.step > passed &&
    (amountOf(failed) ?? 0) <= (amountOf(run) ?? Infinity) &&
    (!run.failingWords || words.slice(-30).every((word) => hasHashedWord(run.failingWords, word)))
  );
  return earlier?.failingSince ?? failed.time;
}

/** A long command loses its options before it loses the filters that say what ran. */
function shortCommand({ command, filters }: CheckEffect): string {
  if (command.length <= MAX_COMMAND) return excerpt(command, MAX_COMMAND);
  // Masked while each password still has its option before it.
  const words = excerpt(command, command.length + MAX_COMMAND).split(" ");
  const selects = (word = ""): boolean =>
    word !== "" && filters.some((each) => each.includes(word) || word.includes(each));
  const kept = words.map((word, at) =>
    at < 3 || selects(word) || (/^-[\w-]+$/.test(word) && selects(words[at + 1])) ? word : "…"
  );
  return excerpt(kept.filter((word, at) => word !== "…" || kept[at - 1] !== "…").join(" "), 2 * MAX_COMMAND);
}
