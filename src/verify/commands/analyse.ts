import { CHECK_KINDS } from "../../mode/config.ts";
import { excerpt } from "../excerpt.ts";
import { lazy } from "../lazy.ts";
import { traceFlow } from "../shell/flow.ts";
import { readOutput } from "../shell/output.ts";
import { MAX_STEPS, parseLine } from "../shell/parse.ts";
import { commandText, type Step } from "../shell/step.ts";
import { type Candidate, findCandidates, type ProjectKnowledge } from "./candidates.ts";
import { ciEvidence } from "./ci.ts";
import { editsOf } from "./edits.ts";
import type { Effect, ShellRun } from "./effect.ts";
import { evidenceFor } from "./evidence.ts";
import { locations } from "./listings.ts";
import { checkEffects, type Circumstances } from "./outcome.ts";
import type { OutputVerdict } from "./output_verdict.ts";
import { readsOf, toReads } from "./reads.ts";
import { complained, signOf } from "./signs.ts";
import { isTrial } from "./trials.ts";

const hookCode = lazy(() => import("./hooks.ts"));
const kasiditCode = lazy(() => import("./kasidit_check.ts"));

const MAX_COMMAND = 200_000;
/** The exit code of `timeout` when it ends a command. */
const TIMED_OUT = 124;

/** What a shell line checked, changed and showed, in the order it happened. */
export async function analyseRun(run: ShellRun, project: ProjectKnowledge): Promise<Effect[]> {
  const { steps, last } = parseLine(run.command.slice(0, MAX_COMMAND), run.cwd);
  const overlong = run.command.length > MAX_COMMAND || steps.length >= MAX_STEPS;
  const output = readOutput(run.output, steps);
  const candidates = await findCandidates(steps, output, project);
  const checks = new Map(candidates.map((each) => {
    const evidence = each.check.via === "ci" ? ciEvidence(each.step, each.view.lines) : evidenceFor(each, candidates);
    return [each.step, { candidate: each, evidence }];
  }));

  const ownRuns = steps.some(({ name }) => name === "kasidit")
    ? (await kasiditCode()).kasiditRuns(steps, output)
    : undefined;

  const finished = run.status === "ok" || run.status === "failed";
  const seen = finished ? output.exits : [];
  if (finished && last && !overlong) seen.push([last, run.status === "ok" ? "ok" : "failed"]);
  const { exits, ran } = traceFlow(
    steps,
    seen,
    (step) => ownRuns?.get(step)?.sign ?? signOf(step, checks.get(step)?.evidence, output),
  );

  // What a check prints is no source, whatever file it goes to.
  const logging = new Set(
    candidates.flatMap(({ step, check }) => check.via === "script" ? [] : [step, ...step.pipedTo]),
  );

  async function judge(candidate: Candidate, evidence: OutputVerdict, known: Circumstances): Promise<Effect[]> {
    const { step, check } = candidate;
    if (check.via === "hooks") return (await hookCode()).directHookEffects(candidate, commandText(step), known.exit);
    const effects = checkEffects(candidate, evidence, known);
    const [own] = effects;
    if (step.name !== "git" || own?.type !== "check") return effects;
    return (await hookCode()).withHook(candidate, own, candidates, steps, project.tasks);
  }

  const effects: Effect[] = [];
  for (const step of withoutBaseline(steps).filter((step) => ran.get(step) !== false)) {
    const own = ownRuns?.get(step);
    if (own) {
      effects.push(...own.effects);
      continue;
    }
    const lines = output.sections.get(step) ?? [];
    const exit = exits.get(step);
    const succeeded = ran.get(step) && exit !== "failed" && !complained(step, lines);
    const edits = succeeded && !logging.has(step) ? editsOf(step, steps) : [];
    const found = checks.get(step);
    if (!found) {
      const reads = run.status === "background" ? [] : readsOf(step, lines, steps);
      effects.push(...reads, ...edits.length === 0 && isTrial(step) ? [{ type: "trial" } as const] : [], ...edits);
      continue;
    }
    const { candidate, evidence } = found;
    const killed = exit === "failed" && step.written.includes("timeout") &&
      (output.codes.get(step) ?? TIMED_OUT) === TIMED_OUT;
    const timedOut = killed || (run.status === "interrupted" && candidate === candidates.at(-1));
    const known = { status: run.status, exit, certainlyRan: finished && !!ran.get(step), timedOut };
    const isGreen = evidence.outcome === "passed" && candidate.check.aims.includes("test");
    const pointedAt = toReads(step, isGreen ? [] : locations(candidate.view.lines));
    effects.push(...edits, ...await judge(candidate, evidence, known), ...pointedAt);
  }
  return overlong ? [...effects, { type: "script", command: excerpt(run.command, 80), kinds: CHECK_KINDS }] : effects;
}

/** What runs between `git stash` and `git stash pop` sees other code, and says nothing about the work in hand. */
function withoutBaseline(steps: Step[]): Step[] {
  const stashes = steps.filter(({ name, args }) => name === "git" && args[0] === "stash");
  const start = stashes.find(({ args }) => !args[1] || args[1] === "push" || args[1].startsWith("-"));
  const end = stashes.find(({ args }) => args[1] === "pop" || args[1] === "apply");
  if (!start || !end || steps.indexOf(end) < steps.indexOf(start)) return steps;
  return [...steps.slice(0, steps.indexOf(start)), ...steps.slice(steps.indexOf(end))];
}
