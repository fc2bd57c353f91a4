import { extname, resolve } from "pathe";
import type { Run, TranscriptEvent } from "../../host/transcript/events.ts";
import { atLeast } from "../../mode/levels.ts";
import type { Check, Ledger } from "../ledger.ts";
import type { Scene } from "../scene.ts";
import { analyseRun } from "../commands/analyse.ts";
import type { Effect } from "../commands/effect.ts";
import { holdsTests, projectPath } from "../source.ts";
import type { Statement } from "../statements.ts";
import { noteCheck } from "./checks.ts";
import { ALL_CHECKS, CODE_CHECKS, isResultFile, noteDoubt, relaysResults } from "./doubts.ts";
import { answerForLosses } from "./losses.ts";
import { noteCommit, noteRepository } from "./repository.ts";
import { noteShellEdit } from "./shell_edits.ts";
import { noteSighting } from "./sightings.ts";

type RunEvent = Run & TranscriptEvent;

/** Enters a shell command in the ledger. Returns what is wrong with the command itself, whatever is said of it. */
export async function noteRun(ledger: Ledger, run: RunEvent, scene: Scene): Promise<Statement[]> {
  const effects = await analyseRun(run, { checks: scene.checks });
  const suspects: Statement[] = [];
  const firstStep = ledger.step;
  for (const effect of [...effects, ...recognisedByHost(run, effects)]) {
    ledger.step++;
    if (effect.type === "script") noteDoubt(ledger, ALL_CHECKS);
    else if (effect.type === "trial") noteDoubt(ledger, ["trial"]);
    else if (effect.type === "check") {
      for (const kind of effect.kinds) {
        suspects.push(...faultsOf(ledger, noteCheck(ledger, kind, effect, run), run, scene));
      }
      // To run a file is to know something of it, though none of its lines.
      const named = effect.filters.filter((filter) => extname(filter) && holdsTests(filter));
      for (const file of named) noteSighting(ledger, projectPath(scene.project, resolve(run.cwd, file)), [[0, 0]]);
    } else if (effect.type === "read") {
      noteSighting(ledger, projectPath(scene.project, effect.path), effect.lines);
      const isOnlyRead = effects.every(({ type }) => type === "read");
      if (isOnlyRead && isResultFile(effect.path)) noteDoubt(ledger, CODE_CHECKS);
    } else if (run.started === undefined) noteShellEdit(ledger, effect, effects, run, scene.project);
  }
  if (run.status === "ok" || effects.some(({ type }) => type === "check" || type === "script")) {
    ledger.times.look = run.time;
  }
  const mayRelay = effects.every(({ type }) => type === "trial") && !/^(?:echo|printf) /.test(run.command);
  if (mayRelay && relaysResults(run.output)) noteDoubt(ledger, CODE_CHECKS);
  if (/\bgit\b/.test(run.command)) noteRepository(ledger, run, firstStep);
  return suspects;
}

function recognisedByHost({ git = [] }: Run, effects: Effect[]): Effect[] {
  const passed = effects.flatMap((effect) =>
    effect.type === "check" && effect.outcome === "passed" ? effect.kinds : []
  );
  return git.filter((kind) => !passed.includes(kind))
    .map((kind) => ({ type: "check", kinds: [kind], outcome: "passed", filters: [], command: `git ${kind}` }));
}

function faultsOf(ledger: Ledger, check: Check, run: RunEvent, { level }: Scene): Statement[] {
  if (check.outcome !== "passed") return [];
  const about = { evidence: check.command, time: run.time };
  if (check.kind === "test") return answerForLosses(ledger, check, about);
  const unchecked = check.kind === "commit" ? noteCommit(ledger, run) : undefined;
  const reason = `${unchecked} was committed with no check since it was edited`;
  return unchecked && atLeast(level, "full") ? [() => ({ type: "unchecked-commit", key: "", reason, ...about })] : [];
}
