import { ciExit } from "./ci.ts";
import type { CheckKind, Effect, RunOutcome, ShellRun } from "./effect.ts";
import type { Candidate, Evidence } from "./evidence.ts";
import { commandText, type Exit } from "../shell/step.ts";

/** What is known of a step apart from its output. */
export interface Circumstances {
  status: ShellRun["status"];
  exit: Exit | undefined;
  certainlyRan: boolean;
  timedOut: boolean;
}

/** Weighs a check's output against its exit status. */
export function checkEffects({ step, check }: Candidate, evidence: Evidence, known: Circumstances): Effect[] {
  const command = commandText(step);
  const effect = (kinds: CheckKind[], outcome: RunOutcome, filters = check.filters): Effect =>
    check.via === "ci"
      ? { type: "check", kinds, outcome, filters, command, remote: true }
      : { type: "check", kinds, outcome, filters, command };
  const exit = check.via === "ci" ? ciExit(step, known.exit) : known.exit;
  const outcome = step.background ? "unknown" : weigh(evidence, { ...known, exit }, check.via === "tool");

  if (check.via === "script") {
    if (outcome === "missing") return [];
    const script: Effect = { type: "script", command, kinds: check.aims };
    return evidence.kinds.length > 0 && outcome !== "unknown" ? [script, effect(evidence.kinds, outcome)] : [script];
  }
  if (outcome === "failed") {
    const named = check.aims.length === 1 ? check.aims : check.aims.filter((kind) => evidence.kinds.includes(kind));
    return [named.length > 0 ? effect(named, outcome) : effect(check.kinds, "unknown")];
  }
  if (outcome !== "passed" && outcome !== "empty") {
    return [effect(outcome === "unknown" ? check.kinds : check.aims, outcome)];
  }
  // A test's name does not narrow what was compiled, and the code compiled even if no test ran.
  const compiled = check.via === "tool" && check.kinds[0] === "test" ? check.kinds.slice(1) : [];
  if (outcome === "passed" && (check.filters.length === 0 || compiled.length === 0)) {
    return [effect(check.kinds, outcome)];
  }
  const others = outcome === "empty" && check.via === "task" ? check.kinds.filter((kind) => kind !== "test") : compiled;
  const rest = others.length > 0
    ? [effect(others, outcome === "passed" || exit === "ok" ? "passed" : "unknown", [])]
    : [];
  return [effect(["test"], outcome), ...rest];
}

function weigh(
  evidence: Evidence,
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
