import type { Report } from "../tools/tool.ts";
import type { Candidate } from "./candidates.ts";
import type { CheckKind, RunOutcome } from "./effect.ts";
import type { Part } from "./expansion.ts";
import type { OutputVerdict } from "./output_verdict.ts";
import { namedKind } from "./task_names.ts";

/** How each kind of check in a step ended. A kind that is absent did not run. */
export type Outcomes = Map<CheckKind, RunOutcome>;

/** A task that showed no failure. Unless its success is `certain`, each kind needs a sign of its own. */
export function passingOutcomes(candidate: Candidate, evidence: OutputVerdict, certain: boolean): Outcomes {
  const { check: { parts, ordered }, view } = candidate;
  const shown = shownKinds(evidence);
  const isShown = (part: Part): boolean => !part.catchAll && evidence.kinds.some((kind) => kind === part.kinds[0]);
  const reached = ordered
    ? Math.max(lastStarted(candidate), parts.findLastIndex((part) => hasPassed(part, evidence)))
    : 0;
  const sawEnd = !view.lostEnd && !view.searched;
  const isSilence = evidence.outcome === "passed" && evidence.kinds.length === 0;
  const passed = (part: Part, at: number): boolean =>
    isShown(part) || (!part.optional &&
      (certain || isSilence || at < reached || (evidence.outcome === "passed" && sawEnd && !!part.tool?.silent)));
  const outcomes: Outcomes = new Map();
  for (const kind of [...candidate.check.named, ...parts.flatMap(({ kinds }) => kinds), ...shown]) {
    const own = parts.filter(({ kinds }) => kinds.includes(kind));
    const required = own.filter(({ optional }) => !optional);
    // Through `head`, the first of several suites says nothing of the rest.
    const isPartial = !certain && view.lostEnd && own.length > 1;
    const isProven = shown.includes(kind) ||
      (required.length > 0 && required.every((part) => passed(part, parts.indexOf(part))));
    const isPlaceholder = kind === "test" && own.length === 0 && !shown.includes(kind);
    outcomes.set(kind, isPlaceholder ? "empty" : isProven && !isPartial ? "passed" : "unknown");
  }
  return outcomes;
}

/** A task that failed: the kind to blame, and what is known of the others. */
export function failingOutcomes(candidate: Candidate, evidence: OutputVerdict): { outcomes: Outcomes; culprit?: Part } {
  const { parts, ordered, named, aims } = candidate.check;
  const reported = (evidence.failed ?? []).map((report) => ({ report, part: partWith(report, candidate) }));
  const culprit = reported.length > 0
    ? reported.find(({ part }) => part)?.part
    : unreportedCulprit(candidate, evidence);
  const blamed = new Set(
    reported.map(({ report, part }) => report.kind === "test" ? report.kind : part?.kinds[0] ?? report.kind),
  );
  if (blamed.size === 0) {
    const kind = culprit ? culprit.kinds[0] : evidence.failedTasks?.map(namedKind).find(Boolean);
    for (const each of kind ? [kind] : culprit ? [] : aims.length === 1 ? aims : named.length === 1 ? named : []) {
      blamed.add(each);
    }
  }
  const shown = shownKinds(evidence);
  const at = ordered && culprit ? parts.indexOf(culprit) : -1;
  const outcomes: Outcomes = new Map();
  for (const kind of new Set([...blamed, ...named, ...parts.flatMap(({ kinds }) => kinds), ...shown])) {
    const places = parts.flatMap(({ kinds }, index) => kinds.includes(kind) ? [index] : []);
    const isShown = shown.includes(kind) && places.length <= 1;
    // The tests passed and something else, such as a coverage threshold, did not.
    if (blamed.has(kind)) outcomes.set(kind, reported.length === 0 && isShown ? "unknown" : "failed");
    else if (places.length > 0 && places.every((place) => place < at && !parts[place]?.optional)) {
      outcomes.set(kind, "passed");
    } else if (isShown && !places.includes(at)) outcomes.set(kind, "passed");
    // A build that stops at a type error has failed. Tests behind a failing linter have merely not run.
    else if (named.length === 1 && named[0] === kind && (culprit || blamed.size > 0) && !shown.includes(kind)) {
      if (kind !== "test" || blamed.has("build") || (blamed.has("types") && !culprit)) outcomes.set(kind, "failed");
      else if (at < 0 || places.some((place) => place < at)) outcomes.set(kind, "unknown");
    } else if (at < 0 ? aims.includes(kind) || shown.includes(kind) : places.some((place) => place < at)) {
      outcomes.set(kind, "unknown");
    }
  }
  return { outcomes, culprit };
}

/** The kinds that a tool's own report shows to have passed. */
function shownKinds({ passed = [], failed = [] }: OutputVerdict): CheckKind[] {
  return passed.map(({ kind }) => kind).filter((kind) => !failed.some((report) => report.kind === kind));
}

function hasPassed({ tool }: Part, { passed = [] }: OutputVerdict): boolean {
  return !!tool?.reports.some((report) => passed.includes(report));
}

/** Of several parts that print this report, the one that had been reached. */
function partWith(report: Report, candidate: Candidate): Part | undefined {
  const { parts, ordered } = candidate.check;
  const printsIt = ({ tool }: Part): boolean => !!tool?.reports.includes(report);
  const reached = ordered ? Math.max(lastStarted(candidate), 0) : 0;
  return parts.slice(reached).find(printsIt) ?? parts.find(printsIt) ??
    parts.slice(reached, reached + 1).find(({ step, tool, kinds }) => step && !tool && kinds.includes(report.kind));
}

/** The only part of the task that the runner named, or of the one that it announced last. */
function unreportedCulprit(candidate: Candidate, { failedTasks = [] }: OutputVerdict): Part | undefined {
  const { check: { parts, ordered }, view } = candidate;
  const reached = ordered && !view.lostEnd && !view.searched ? parts[lastStarted(candidate)] : undefined;
  for (const task of [...failedTasks, ...reached ? [reached.task] : []]) {
    const own = parts.filter((part) => part.task === task && (part.step || part.kinds.length > 0));
    const checks = own.filter(({ kinds }) => kinds.length > 0);
    const suspects = checks.length > 0 ? checks : own;
    if (suspects.length > 0 && suspects.every((part) => !part.catchAll && part.kinds[0] === suspects[0]?.kinds[0])) {
      return suspects[0];
    }
  }
  return undefined;
}

function lastStarted({ check, banners }: Candidate): number {
  const announced = banners.map(({ command }) => command);
  return check.parts.findLastIndex(({ opens }, at) =>
    !!opens && check.parts.slice(0, at + 1).filter((part) => part.opens === opens).length <=
      announced.filter((command) => command === opens).length
  );
}
