import { CHECK_KINDS } from "../../mode/config.ts";
import { commandText, type Exit } from "../shell/step.ts";
import type { Candidate } from "./candidates.ts";
import { ciExit } from "./ci.ts";
import { detailsOf } from "./details.ts";
import type { CheckEffect, CheckKind, Effect, RunOutcome, ShellRun } from "./effect.ts";
import type { Part } from "./expansion.ts";
import type { OutputVerdict } from "./output_verdict.ts";
import { printedIn } from "./printed.ts";
import { givesVerdicts } from "./scripts.ts";
import { taskSuites } from "./task_names.ts";
import { failingOutcomes, type Outcomes, passingOutcomes } from "./task_outcome.ts";

/** What is known of a step apart from its output. */
export interface Circumstances {
  status: ShellRun["status"];
  exit: Exit | undefined;
  certainlyRan: boolean;
  timedOut: boolean;
}

/** Weighs a check's output against its exit status. */
export function checkEffects(candidate: Candidate, evidence: OutputVerdict, known: Circumstances): Effect[] {
  const { step, check, view } = candidate;
  const command = commandText(step);
  const exit = check.via === "ci" ? ciExit(step, known.exit) : known.exit;
  const outcome = step.background ? "unknown" : weigh(evidence, { ...known, exit }, check.via === "tool");
  const all = (kinds: CheckKind[], each: RunOutcome): Outcomes => new Map(kinds.map((kind) => [kind, each]));
  const { text } = printedIn(view.lines);

  if (check.via === "ci") {
    const named = outcome === "failed" ? evidence.kinds : [];
    const result = outcome === "failed" && named.length === 0 ? "unknown" : outcome;
    return [{
      type: "check",
      kinds: named.length ? named : CHECK_KINDS,
      outcome: result,
      filters: [],
      command,
      remote: true,
    }];
  }
  if (check.via === "script") {
    if (outcome === "missing") return [];
    const shown = outcome === "unknown" ? [] : evidence.kinds;
    const kinds = [...new Set([...check.aims, ...shown, ...givesVerdicts(text) ? ["test" as const] : []])];
    return [{ type: "script", command, kinds }, ...effectsFor(all(shown, outcome), candidate, evidence, { command })];
  }

  const hasEnded = !step.background && known.status !== "background" && outcome !== "timeout";
  const kinds = [...new Set([...check.named, ...check.parts.flatMap((part) => part.kinds)])];
  let [outcomes, culprit]: [Outcomes, Part?] = [all(outcome === "unknown" ? kinds : check.aims, outcome)];
  if (outcome === "empty") {
    // The code compiled even if no test ran.
    outcomes = new Map([
      ["test", outcome],
      ...all(kinds.filter((kind) => kind !== "test"), exit === "ok" ? "passed" : "unknown"),
    ]);
  } else if (check.via === "tool") {
    const named = check.aims.filter((kind) => evidence.kinds.includes(kind));
    if (outcome === "passed") outcomes = all(kinds, outcome);
    else if (outcome === "failed") outcomes = all((named.length > 0 ? named : check.aims).slice(0, 1), outcome);
  } else if (outcome === "failed" || (outcome === "unknown" && hasEnded && exit === "failed")) {
    ({ outcomes, culprit } = failingOutcomes(candidate, evidence));
  } else if (outcome === "passed" || (outcome === "unknown" && hasEnded && !evidence.failedTasks)) {
    const isProven = outcome === "passed" ? evidence : { outcome, kinds: [] };
    outcomes = passingOutcomes(candidate, isProven, exit === "ok" || !!evidence.allSucceeded);
  }

  const isUnreadable = outcome === "unknown" && known.certainlyRan && hasEnded && !exit && candidate.alone &&
    text !== "\n" && !view.searched && !view.counted && !view.lostEnd && step.name !== "git";
  const effects = effectsFor(outcomes, candidate, evidence, { command }, culprit)
    .map((effect) => isUnreadable && effect.outcome === "unknown" ? { ...effect, unreadable: true as const } : effect);
  const possible = outcome === "missing" ? [] : doubtedKinds(check.parts, outcomes);
  return possible.length > 0 ? [{ type: "script", command, kinds: possible }, ...effects] : effects;
}

/** What a task's unknown scripts could have checked, beyond what the task is known to. */
export function doubtedKinds(parts: Part[], outcomes: Outcomes): CheckKind[] {
  return [...new Set(parts.flatMap(({ possible = [] }) => possible))].filter((kind) => !outcomes.has(kind));
}

/** One effect for the kinds that have all else in common. */
export function effectsFor(
  outcomes: Outcomes,
  candidate: Candidate,
  evidence: OutputVerdict,
  shared: Pick<CheckEffect, "command" | "byHook">,
  culprit?: Part,
): CheckEffect[] {
  const { place } = candidate.check;
  const effects = new Map<string, CheckEffect>();
  // What passed before a failure comes before it.
  const rank = (outcome: RunOutcome): number => ["failed", "unknown"].indexOf(outcome);
  const entries = [...outcomes].sort(([, a], [, b]) => rank(a) - rank(b));
  for (const [kind, outcome] of entries) {
    const key = JSON.stringify({
      outcome,
      ...shared,
      filters: filtersFor(kind, candidate),
      folder: place.guessed ? undefined : place.cwd,
      part: outcome === "failed" && culprit?.step ? commandText(culprit.step) : undefined,
      ...detailsOf(kind, outcome, candidate, evidence),
    });
    // Going through JSON also drops the fields that have no value.
    const effect = effects.get(key) ?? { type: "check", kinds: [], ...JSON.parse(key) };
    effect.kinds.push(kind);
    effects.set(key, effect);
  }
  return [...effects.values()];
}

function filtersFor(kind: CheckKind, { check }: Candidate): string[] {
  const { tool, call, filters, parts, named } = check;
  // A test's name does not narrow what was compiled.
  if (tool) return tool.kinds[0] === "test" && kind !== "test" ? [] : filters;
  if (!call || kind !== "test") return filters;
  // The project's own `test` task defines what all its tests are. Any other is as narrow as its commands.
  const suites = parts.filter(({ kinds }) => kinds.includes(kind));
  const inner = suites.map(({ task = "", filters = [] }) => check.aims.length > 1 ? taskSuites(task) : filters);
  const own = named.includes(kind)
    ? call.names.length === 1 ? taskSuites(call.names[0] ?? "") : []
    : inner.every(({ length }) => length > 0)
    ? inner.flat()
    : [];
  return [...new Set([...call.packages, ...own, ...filters])];
}

function weigh(
  evidence: OutputVerdict,
  { status, exit, certainlyRan, timedOut }: Circumstances,
  isTool: boolean,
): RunOutcome {
  if (status === "background") return "unknown";
  const { outcome } = evidence;
  if (exit === "ok") {
    // A project's own task can swallow a failure; a tool that exits 0 merely printed something like one.
    return outcome === "empty" || (outcome === "failed" && !isTool && !evidence.mixed) ? outcome : "passed";
  }
  const onlySilence = outcome === "passed" && evidence.kinds.length === 0;
  if (timedOut && (outcome === "unknown" || onlySilence)) return "timeout";
  if (exit === "failed") {
    // The tests passed and something else, such as a coverage threshold, did not.
    if (outcome === "passed") return onlySilence ? "failed" : "unknown";
    return outcome === "unknown" ? "failed" : outcome;
  }
  return onlySilence && !certainlyRan ? "unknown" : outcome;
}
