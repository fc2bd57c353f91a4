import { findChecks } from "./candidates.ts";
import { editsOf } from "./edits.ts";
import type { OwnChecks } from "../../mode/config.ts";
import type { Effect, ShellRun } from "./effect.ts";
import { traceFlow } from "../shell/flow.ts";
import { locations } from "./listings.ts";
import { checkEffects } from "./outcome.ts";
import { readOutput } from "../shell/output.ts";
import { MAX_STEPS, parseLine } from "../shell/parse.ts";
import { readsOf, toReads } from "./reads.ts";
import { complained, signOf } from "./signs.ts";
import type { Step } from "../shell/step.ts";
import { isTrial } from "./trials.ts";

export interface ProjectKnowledge {
  checks: OwnChecks;
  /** Absent where the project's files are not at hand. */
  tasks?: unknown;
}

const MAX_COMMAND = 200_000;
/** The exit code of `timeout` when it ends a command. */
const TIMED_OUT = 124;

/** What a shell line checked, changed and showed, in the order it happened. */
export function analyseRun(run: ShellRun, project: ProjectKnowledge): Promise<Effect[]> {
  return Promise.resolve(effectsOf(run, project.checks));
}

export function effectsOf(run: ShellRun, own: OwnChecks): Effect[] {
  const { steps, last } = parseLine(run.command.slice(0, MAX_COMMAND), run.cwd);
  const overlong = run.command.length > MAX_COMMAND || steps.length >= MAX_STEPS;
  const output = readOutput(run.output, steps);
  const checks = findChecks(steps, output, own);

  const finished = run.status === "ok" || run.status === "failed";
  const seen = finished ? output.exits : [];
  if (finished && last && !overlong) seen.push([last, run.status === "ok" ? "ok" : "failed"]);
  const { exits, ran } = traceFlow(steps, seen, (step) => signOf(step, checks.get(step)?.evidence, output));

  // What a check prints is no source, whatever file it goes to.
  const logging = new Set(
    [...checks.values()].flatMap(({ step, check }) => check.via === "script" ? [] : [step, ...step.pipedTo]),
  );

  const effects = withoutBaseline(steps).filter((step) => ran.get(step) !== false).flatMap((step): Effect[] => {
    const lines = output.sections.get(step) ?? [];
    const exit = exits.get(step);
    const succeeded = ran.get(step) && exit !== "failed" && !complained(step, lines);
    const edits = succeeded && !logging.has(step) ? editsOf(step, steps) : [];
    const found = checks.get(step);
    if (!found) {
      const reads = run.status === "background" ? [] : readsOf(step, lines, steps);
      return [...reads, ...(edits.length === 0 && isTrial(step) ? [{ type: "trial" } as const] : []), ...edits];
    }
    const killed = exit === "failed" && step.written.includes("timeout") &&
      (output.codes.get(step) ?? TIMED_OUT) === TIMED_OUT;
    const interrupted = run.status === "interrupted" && step === [...checks.keys()].at(-1);
    const known = {
      status: run.status,
      exit,
      certainlyRan: finished && !!ran.get(step),
      timedOut: killed || interrupted,
    };
    const pointedAt = found.evidence.outcome === "passed" && found.check.aims.includes("test")
      ? []
      : locations(found.view.lines);
    return [...edits, ...checkEffects(found, found.evidence, known), ...toReads(step, pointedAt)];
  });
  return overlong
    ? [...effects, { type: "script", command: run.command.slice(0, 80), kinds: ["test", "build", "lint", "types"] }]
    : effects;
}

/** What runs between `git stash` and `git stash pop` sees other code, and says nothing about the work in hand. */
function withoutBaseline(steps: Step[]): Step[] {
  const stashes = steps.filter(({ name, args }) => name === "git" && args[0] === "stash");
  const start = stashes.find(({ args }) => !args[1] || args[1] === "push" || args[1].startsWith("-"));
  const end = stashes.find(({ args }) => args[1] === "pop" || args[1] === "apply");
  if (!start || !end || steps.indexOf(end) < steps.indexOf(start)) return steps;
  return [...steps.slice(0, steps.indexOf(start)), ...steps.slice(steps.indexOf(end))];
}
