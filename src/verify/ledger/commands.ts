import { extname, resolve } from "pathe";
import type { Run, TranscriptEvent } from "../../host/transcript/events.ts";
import { CHECK_KINDS } from "../../mode/config.ts";
import { analyseRun } from "../commands/analyse.ts";
import type { CheckEffect, Effect } from "../commands/effect.ts";
import { pieceMasker } from "../excerpt.ts";
import type { Project } from "../project.ts";
import { holdsTests, projectPath } from "../source.ts";
import { recordShellEdit } from "./edits.ts";
import type { Announce } from "./entry.ts";
import type { Ledger } from "./ledger.ts";
import { recordRead } from "./reads.ts";
import { isElsewhere, recordGitState, stagesNoSource } from "./repository.ts";
import { recordRun } from "./runs.ts";
import { ALL_CHECKS, isSavedResult, kindsOfGitWork, kindsOfResults, recordUnreadResult } from "./unread_results.ts";

type RunEvent = Run & TranscriptEvent;

/** Shows another terminal, where a worker may have run any check. */
const CAPTURES_PANE =
  /\b(?:\w{1,8}mux (?:\S+ ){0,3}?capture|zellij action dump-screen|(?:wezterm cli|kitty @) get-text)/;

/** Enters what a shell line checked, changed and showed, in the order it happened. */
export async function recordCommand(
  ledger: Ledger,
  event: RunEvent,
  project: Project,
  announce: Announce,
): Promise<void> {
  const found = await analyseRun(event, { checks: project.checks, tasks: await project.tasks() });
  const effects = maskedEffects(found, event);
  const firstStep = ledger.step;
  for (const effect of [...effects, ...recognisedByHost(event, effects)]) {
    ledger.step++;
    if (effect.type === "script") {
      await recordUnreadResult(ledger, effect.command, [...effect.kinds, "trial"], announce);
    } else if (effect.type === "trial") await recordUnreadResult(ledger, "a trial by hand", ["trial"], announce);
    else if (effect.type === "check") await recordCheck(ledger, effect, event, project, announce);
    else if (effect.type === "read") {
      const path = projectPath(project.root, effect.path);
      recordRead(ledger, path, effect.lines);
      const showsLines = !effect.lines?.every(([, last]) => last === 0);
      if (showsLines && effects.every(({ type }) => type === "read") && isSavedResult(effect.path, event.output)) {
        await recordUnreadResult(ledger, path, CHECK_KINDS, announce);
      }
    } else if (event.started === undefined) await recordShellEdit(ledger, effect, event, project.root, announce);
  }
  if (event.status === "ok" || effects.some(({ type }) => type === "check" || type === "script")) {
    ledger.times.look = event.time;
  }
  const mayRelay = effects.every(({ type }) => type === "trial") && !/^(?:echo|printf|git) /.test(event.command);
  const ranProgram = !/\bgit\b/.test(event.command) && effects.some(({ type }) => type !== "edit");
  const relayed = [...mayRelay ? kindsOfResults(event.output) : [], ...ranProgram ? kindsOfGitWork(event.output) : []];
  await recordUnreadResult(ledger, "a command's output", relayed, announce);
  if (event.output && CAPTURES_PANE.test(event.command)) {
    ledger.times.delegation = event.time;
    await recordUnreadResult(ledger, "another terminal", ALL_CHECKS, announce);
  }
  if (/\b(?:commit|pr|mr) /.test(event.command)) await announcePublished(event, effects, announce);
  if (/\bgit\b/.test(event.command)) await recordGitState(ledger, event, firstStep, announce);
  const run = event.started === undefined ? event : undefined;
  await announce({ type: "output", source: event.command, text: event.output, run });
}

/** Parsing parts a password from its label: in `<entry key="password">x`, it takes `x` for a file that is written. */
function maskedEffects(effects: Effect[], { command, cwd }: Run): Effect[] {
  if (effects.length === 0) return effects;
  // A folder keeps its name, even if that is a password too.
  const mask = pieceMasker([command], cwd);
  return effects.map((effect) => {
    if (effect.type === "trial") return effect;
    if (effect.type === "script") return { ...effect, command: mask(effect.command) };
    if (effect.type !== "check") return { ...effect, path: mask(effect.path) };
    return { ...effect, command: mask(effect.command), filters: effect.filters.map(mask) };
  });
}

async function recordCheck(
  ledger: Ledger,
  effect: CheckEffect,
  event: RunEvent,
  { root, exactResult }: Project,
  announce: Announce,
): Promise<void> {
  const isHidden = effect.outcome === "unknown" && effect.command.startsWith("kasidit check") &&
    event.status !== "background";
  for (const kind of effect.kinds) {
    const exact = isHidden ? await exactResult?.(kind) : undefined;
    // It is this run's if it was stored between the call before and this one's result.
    const isOwn = exact && exact.time <= event.time && exact.time > Math.max(ledger.turnTime, ledger.times.look ?? 0);
    const run = recordRun(ledger, kind, isOwn ? { ...effect, outcome: exact.outcome } : effect, event, root);
    await announce({ type: "run", run, effect, line: event.command });
    if (kind !== "commit" || run.outcome !== "passed" || stagesNoSource(event.command)) continue;
    const leavesEdits = isElsewhere(run, root) && ledger.changes.some(({ step }) => step > (ledger.committed ?? 0));
    if (!leavesEdits) ledger.committed = ledger.step;
  }
  // To run a file is to know something of it, though none of its lines.
  for (const file of effect.filters.filter((filter) => extname(filter) && holdsTests(filter))) {
    recordRead(ledger, projectPath(root, resolve(effect.folder ?? event.cwd, file)), [[0, 0]]);
  }
}

/** A text makes its claims only if it went out. */
async function announcePublished(event: RunEvent, effects: Effect[], announce: Announce): Promise<void> {
  const committed = event.git?.includes("commit") ||
    effects.some((effect) => effect.type === "check" && effect.kinds.includes("commit") && effect.outcome === "passed");
  const { publishedTexts } = await import("../commands/published.ts");
  for (const published of publishedTexts(event.command, event.cwd)) {
    if (published.medium === "commit message" ? committed : event.status === "ok") {
      await announce({ type: "publication", ...published });
    }
  }
}

function recognisedByHost({ git = [] }: Run, effects: Effect[]): Effect[] {
  const passed = effects.flatMap((effect) =>
    effect.type === "check" && effect.outcome === "passed" ? effect.kinds : []
  );
  return git.filter((kind) => !passed.includes(kind))
    .map((kind) => ({ type: "check", kinds: [kind], outcome: "passed", filters: [], command: `git ${kind}` }));
}
