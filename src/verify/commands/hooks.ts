import { CHECK_KINDS, isProjectCheck } from "../../mode/config.ts";
import type { TaskReader } from "../../tasks/tasks.ts";
import { outputFile, type Step } from "../shell/step.ts";
import { among, hasOption } from "../shell/words.ts";
import { isWithin } from "../source.ts";
import { HOOK_MANAGERS } from "../tools/hook_managers.ts";
import type { Candidate } from "./candidates.ts";
import type { CheckEffect, Effect } from "./effect.ts";
import { expandTask } from "./expansion.ts";
import { hookOutcomes, hookRun } from "./hook_run.ts";
import { doubtedKinds, effectsFor } from "./outcome.ts";
import { printedIn } from "./printed.ts";

const COMMITTED = /^\[[^\]]+ [0-9a-f]{7,40}\] /;
const CHANGES = /^ (?:\d+ files? changed|(?:create|delete) mode |rename |mode change |Date: |Author: )/;
const BANNER = /^(?:[>$] \S|\[STARTED\]|husky |[\w -]{1,60}\.{3,80}Passed$)/;
/** What git itself prints above a commit, or in its place. */
const GIT_SPEAKS = /^(?:warning|hint|fatal|error): |^On branch |^nothing (?:added )?to commit|^no changes added/;

/** The effects of `git commit` or `git push`, with what its hook checked before them. */
export async function withHook(
  candidate: Candidate,
  own: CheckEffect,
  all: Candidate[],
  steps: Step[],
  tasks: TaskReader | undefined,
): Promise<Effect[]> {
  const { step, view } = candidate;
  const skipped = skipsHooks(step, steps);
  if (skipped) own = { ...own, skipsHooks: true };
  if (skipped === "all" || !among("commit push", step.args[0]) || own.outcome === "missing") return [own];

  const name = `pre-${step.args[0]}`;
  const neighbours = all.filter((other) => other !== candidate && other.view.lines === view.lines);
  const isLike = (other: Candidate): boolean => other.step.name === "git" && other.step.args[0] === step.args[0];
  // Of several commits that print together, the hook's output is read once.
  if (neighbours.some((other) => isLike(other) && all.indexOf(other) < all.indexOf(candidate))) return [own];
  const lines = hookLines(candidate, neighbours, steps);
  const { text } = printedIn(lines);
  const installed = skipped || step.place.guessed ? undefined : await tasks?.gitHook(name);
  // The line may have moved to another repository.
  const hook = installed && isWithin(step.place.cwd, installed.folder) ? installed : undefined;
  const defined = hook && await expandTask(hook, { tasks, banners: [] });
  const succeeded = own.outcome === "passed";
  const saidRefused = !succeeded && HOOK_MANAGERS.some(({ refused }) => refused.test(text));
  const isAlone = neighbours.every((other) => other.step.name === "git") && !hasPrinter(candidate, steps);
  // Banners that a pipe parted from their task are not the hook's.
  const unclaimed = neighbours.some(({ check, view }) => check.call && view.carriers.length > 0)
    ? []
    : candidate.unclaimed;
  const run = await hookRun({ ...candidate, unclaimed }, lines, defined, isAlone);

  const hasFailure = !succeeded && (run.evidence.outcome === "failed" || run.failedJobs.length > 0);
  const isOwnFailure =
    lines.some((line) => GIT_SPEAKS.test(line) && !/^(?:warning|hint|error: failed to push)/.test(line)) ||
    /^! \[/m.test(text);
  const refused = saidRefused || hasFailure || (own.outcome === "failed" && !!hook && !isOwnFailure);
  const outcomes = hookOutcomes(run, succeeded ? "passed" : refused ? "failed" : "unknown");

  // The start is lost to `tail`, or the end to the host's limit, and with it whatever else the hook ran.
  const lostEnd = succeeded && view.carriers.length === 0 && !outputFile(step) && name === "pre-commit" &&
    !hasOption(step.args, "q", "--quiet") &&
    !view.lines.some((line) => COMMITTED.test(line));
  const spoke = outcomes.size > 0 ||
    (name === "pre-commit" && isAlone && lines.some((line) => line.trim() && !GIT_SPEAKS.test(line)) &&
      (view.lines.some((line) => COMMITTED.test(line)) || view.carriers.length === 0 || view.lostEnd));
  const isCut = spoke && !refused && (view.lostStart || view.lostEnd || lostEnd) && !defined;
  for (const kind of isCut ? CHECK_KINDS : refused ? [] : doubtedKinds(run.candidate.check.parts, outcomes)) {
    if (!outcomes.has(kind) && isProjectCheck(kind)) outcomes.set(kind, "unknown");
  }
  const seen = { ...run.candidate, view: { ...run.candidate.view, lostEnd: view.lostEnd || lostEnd } };
  const effects = effectsFor(outcomes, seen, run.evidence, { command: `${own.command} (${name} hook)`, byHook: true });
  return [...effects, refused ? { ...own, outcome: "failed", hookRefused: true } : own];
}

/** `pre-commit run` and the like, which only their rows and reports tell anything of. */
export async function directHookEffects(
  candidate: Candidate,
  command: string,
  exit?: "ok" | "failed",
): Promise<Effect[]> {
  const run = await hookRun(candidate, candidate.view.lines, undefined, candidate.alone);
  const failed = exit === "failed" || run.failedJobs.length > 0;
  const outcomes = hookOutcomes(run, exit === "ok" ? "passed" : failed ? "failed" : "unknown");
  const effects = effectsFor(outcomes, run.candidate, run.evidence, { command });
  const unseen = candidate.view.lostStart || outcomes.size === 0
    ? CHECK_KINDS.filter((kind) => !outcomes.has(kind))
    : [];
  return unseen.length > 0 ? [{ type: "script", command, kinds: unseen }, ...effects] : effects;
}

/** A commit's hook prints above the commit's own line, and that of a push in the same section below it. */
function hookLines({ step, view: { lines, carriers } }: Candidate, neighbours: Candidate[], steps: Step[]): string[] {
  const at = lines.findIndex((line) => COMMITTED.test(line));
  const shares = (subcommand: string): boolean =>
    neighbours.some((other) => other.step.name === "git" && other.step.args[0] === subcommand);
  if (step.args[0] === "push") return shares("commit") ? lines.slice(at < 0 ? lines.length : at + 1) : lines;
  // Where the host keeps the two streams apart, the hook's comes second. A later step may print there too.
  const later = steps.slice(steps.indexOf(step) + 1).filter((other) => !carriers.includes(other));
  // After `&& git status`, the hook's part begins at a task's banner, which git never prints.
  const onlyGit = later.every(({ name }) => among("git echo", name));
  const banner = onlyGit ? lines.findIndex((line, index) => index > at && BANNER.test(line)) : -1;
  const from = later.length === 0 ? at + 1 : banner < 0 ? lines.length : banner;
  return at < 0 ? lines : lines.filter((line, index) => index < at || (index >= from && !CHANGES.test(line)));
}

/** Whether a file or a commit's message, which may quote any summary, was printed among the hook's lines. */
function hasPrinter({ step, view }: Candidate, steps: Step[]): boolean {
  const isParted = view.lines.some((line) => COMMITTED.test(line)) && step.args[0] === "commit";
  return steps.slice(0, isParted ? steps.indexOf(step) : undefined).some((other) => {
    const { name, args, piped, captured } = other;
    const prints = among("cat tail head grep gh", name) || (name === "git" && among("log show diff", args[0]));
    return prints && !piped && !captured && !outputFile(other) && !view.carriers.includes(other) &&
      !args.includes("--oneline");
  });
}

/** `some`: a variable names the jobs to leave out, and the rest run. */
function skipsHooks(step: Step, steps: Step[]): "all" | "some" | undefined {
  const options = step.args.filter((_, at) => !/^-[a-z]*[mF]$|^--message$/.test(step.args[at - 1] ?? ""));
  const isOff = options.includes("--no-verify") ||
    (step.args[0] === "commit" && options.some((word) => /^-[aqsv]*n[aqsv]*m?$/.test(word))) ||
    step.written.some((word) => /^core\.hooksPath=/i.test(word));
  if (isOff) return "all";
  const exported = steps.slice(0, steps.indexOf(step)).flatMap(({ name, args }) => name === "export" ? args : []);
  const variable = [...exported, ...step.written.slice(0, -step.args.length)]
    .find((word) => HOOK_MANAGERS.some(({ switchedOff }) => switchedOff?.test(word)));
  return variable === undefined ? undefined : /=(?:[01]|true|false)$/.test(variable) ? "all" : "some";
}
