import { GENERIC } from "../tools/generic.ts";
import { toolsWith } from "../tools/lookup.ts";
import type { Report } from "../tools/tool.ts";
import type { Candidate } from "./candidates.ts";
import type { CheckEffect, CheckKind, Ecosystem, RunOutcome, TestCounts } from "./effect.ts";
import type { OutputVerdict } from "./output_verdict.ts";
import { printedIn } from "./printed.ts";

type RunDetails = Pick<CheckEffect, "ecosystems" | "counts" | "problems" | "failures" | "passes">;

const MAX_FAILURES = 8;
const MAX_PASSES = 30;
const MAX_NAME = 200;
/** The host keeps about this much of a stream, and may drop the rest without a word. */
const SURELY_WHOLE = 25_000;

/** What the output tells of one kind of check, beyond how it ended. */
export function detailsOf(
  kind: CheckKind,
  outcome: RunOutcome,
  candidate: Candidate,
  evidence: OutputVerdict,
): RunDetails {
  const { text } = printedIn(candidate.view.lines);
  const matched = [...new Set([...evidence.failed ?? [], ...evidence.passed ?? []])];
  const own = matched.filter((report) => report.kind === kind);
  const details: RunDetails = { ecosystems: ecosystemsOf(kind, candidate, own) };
  if (kind === "test" && !evidence.contested && (outcome === "passed" || outcome === "failed")) {
    details.counts = countsOf(own, candidate, text);
  }
  if (outcome !== "failed") return details;

  // A compiler's errors may be what failed a linter, a build or the tests.
  const called = candidate.check.parts.flatMap(({ tool, kinds }) => kinds[0] === kind ? tool?.reports ?? [] : []);
  const failed = evidence.failed ?? [];
  const reports = [failed.filter((report) => report.kind === kind), failed, called].find(({ length }) => length) ?? [];
  details.failures = namesIn(text, reports.map(({ failures }) => failures), MAX_FAILURES);
  if (kind === "test") details.passes = namesIn(text, own.map(({ passes }) => passes), MAX_PASSES);
  else details.problems = problemsIn(text, reports);
  return details;
}

function ecosystemsOf(kind: CheckKind, { check }: Candidate, reports: Report[]): Ecosystem[] | undefined {
  const parts = check.parts.filter(({ kinds }) => kinds.includes(kind));
  const byForm = reports.filter(({ shared }) => !shared).map((report) => toolsWith(report)[0]?.ecosystems);
  // An unknown script may read anything. A task known only by name is judged by the tools that showed themselves.
  const each = parts.length === 0
    ? byForm
    : parts.flatMap(({ step, tool }) => step || tool ? [tool?.ecosystems] : byForm.length > 0 ? byForm : [undefined]);
  return each.length > 0 && each.every(Boolean) ? [...new Set(each.flatMap((some) => some ?? []))] : undefined;
}

function countsOf(reports: Report[], { check, view }: Candidate, text: string): TestCounts | undefined {
  const suites = check.parts.filter(({ kinds }) => kinds.includes("test"));
  const hasOneSummary = suites.length === 1 && !!suites[0]?.tool && !check.call?.everywhere &&
    reports.every((report) => !report.piecewise || !report.counts?.(text).length);
  if (!hasOneSummary && (view.lostStart || view.lostEnd || view.lossy || text.length > SURELY_WHOLE)) return undefined;
  // The generic forms would count a known runner's summary again.
  if (reports.length > 1 && reports.includes(GENERIC)) return undefined;
  const found = reports.map((report) => ({ report, summaries: report.counts?.(text) ?? [] }));
  if (found.some(({ report, summaries }) => summaries.length === 0 && !report.shared)) return undefined;
  const summaries = found.flatMap(({ summaries }) => summaries);
  if (summaries.length === 0 || summaries.length < suites.length) return undefined;
  const sum = (key: keyof TestCounts): number => summaries.reduce((total, each) => total + (each[key] ?? 0), 0);
  return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped"), total: sum("total") };
}

function namesIn(text: string, readers: Report["failures"][], limit: number): string[] | undefined {
  const names = readers.flatMap((reader) => {
    if (!(reader instanceof RegExp)) return reader?.(text) ?? [];
    return [...text.matchAll(reader)].map((match) => match.slice(1).filter(Boolean).join(" "));
  });
  return names.length > 0 ? [...new Set(names.map((name) => name.slice(0, MAX_NAME)))].slice(0, limit) : undefined;
}

function problemsIn(text: string, reports: Report[]): number | undefined {
  const patterns = reports.flatMap(({ problems }) => problems ?? []);
  // Two tools may word their total alike, and it then counts once.
  const totals = new Map(
    patterns.flatMap((pattern) => [...text.matchAll(pattern)]).map((match) => [match.index, match]),
  );
  const numbers = [...totals.values()].map((match) => Number(match.slice(1).find(Boolean)));
  return numbers.reduce((sum, each) => sum + each, 0) || undefined;
}
