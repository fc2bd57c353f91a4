import type { Run } from "../../host/transcript/events.ts";
import { excerpt } from "../finding.ts";
import type { Check, Ledger } from "../ledger.ts";
import type { CheckKind, Effect } from "../commands/effect.ts";
import { anyOf } from "../patterns.ts";
import { withMarks, wordsOf } from "./marks.ts";

const MAX_PER_KIND = 6;
const FAILURE_LINE = /^.{0,200}?(?:FAIL|\bnot ok\b|[✖✗×●]|\blocation: ).{0,200}/gm;
const TEST_COUNT = /\b(\d{1,6}) (?:passed|passing|examples)\b|^(?:[#ℹ] pass|Ran|OK \(|Tests run:) ?(\d{1,6})/gm;
const TOTAL = new RegExp(
  anyOf`
    ^(?:Ran |Tests: |OK \()(\d{1,6})(?=$| test|[,]), ^(\d{1,6}) examples?\b,
    ^Tests: .{0,80} (\d{1,6}) total, ^ {0,8}Tests .{0,80}\((\d{1,6})\)$`,
  "gm",
);
/** pytest and Deno give no total, only its parts. Node's stands above them, where a `tail` cuts it off. */
const TALLY_LINE =
  /^(?:={1,80} |(?:ok|FAILED) \| )?\d{1,6} (?:passed|failed)\b.{0,120}|^[#ℹ] pass \d{1,6}\n[#ℹ] fail \d{1,6}/gm;
const TALLY_PART = /\d{1,6}(?= (?:passed|failed|skipped|ignored))|(?<=pass |fail )\d{1,6}/g;

/** Adds a check to the ledger. One that ends in the background takes the place it had when it began. */
export function noteCheck(ledger: Ledger, kind: CheckKind, effect: Effect & { type: "check" }, run: Run): Check {
  const command = excerpt(effect.command, 80);
  const same = (other: Check): boolean => other.kind === kind && other.command === command;
  const begun = run.started === undefined ? undefined : ledger.checks.find((other) => same(other) && other.background);
  const check: Check = { step: begun?.step ?? ledger.step, kind, outcome: effect.outcome, command };
  if (effect.filters.length) check.filters = effect.filters.slice(0, 12).map((filter) => excerpt(filter, 80));
  if (effect.remote) check.remote = true;
  if (run.status === "background" && run.started === undefined) check.background = true;
  if (kind === "test" && check.outcome === "passed") check.atMost = testsAtMost(run.output);
  if (kind === "test" && check.outcome === "failed") check.failing = failingWords(run.output);
  if (kind === "test") check.total = testsInAll(run.output);
  const kept = ledger.checks.filter((other) => other !== begun);
  const ofKind = kept.filter((other) => other.kind === kind);
  const leastTelling = ofKind.find(same) ?? ofKind.find((other) => other.filters) ?? ofKind[0];
  const dropped = ofKind.length < MAX_PER_KIND ? undefined : leastTelling;
  ledger.checks = [...kept.filter((other) => other !== dropped), check].sort((a, b) => a.step - b.step);
  return check;
}

/** Cargo prints a count for each target, and a `tail` leaves only the last. */
function testsAtMost(output: string): number | undefined {
  if (output.includes("test result:")) return undefined;
  return [...output.matchAll(TEST_COUNT)].reduce((sum, [, a, b]) => sum + Number(a ?? b), 0) || undefined;
}

function testsInAll(output: string): number | undefined {
  const stated = [...output.matchAll(TOTAL)].map((match) => Number(match.slice(1).find(Boolean)));
  const summed = (output.match(TALLY_LINE) ?? []).map((line) =>
    (line.match(TALLY_PART) ?? []).reduce((sum, part) => sum + Number(part), 0)
  );
  const totals = [...stated, ...summed];
  return totals.length === 1 ? totals[0] : undefined;
}

function failingWords(output: string): string {
  return withMarks("", wordsOf(output.match(FAILURE_LINE)?.slice(0, 20).join(" ") ?? ""), 30);
}
