import type { TaskReader } from "../../tasks/tasks.ts";
import type { Step } from "../shell/step.ts";
import { among, hasOption } from "../shell/words.ts";
import { HOOK_MANAGERS } from "../tools/hook_managers.ts";
import type { Candidate } from "./candidates.ts";
import type { CheckEffect, Effect } from "./effect.ts";
import { type Evidence, fromReports, reportsFor } from "./evidence.ts";
import { expandBanners, expandTask, type Expansion, type Part } from "./expansion.ts";
import { hookJobs } from "./hook_jobs.ts";
import { doubtedKinds, effectsFor } from "./outcome.ts";
import { printedIn } from "./printed.ts";
import { failedTasks } from "./runner_messages.ts";
import { ANY_CHECK } from "./task_names.ts";
import { failingOutcomes, type Outcomes, passingOutcomes } from "./task_outcome.ts";

const COMMITTED = /^\[[^\]]+ [0-9a-f]{7,40}\] /;
const CHANGES = /^ (?:\d+ files? changed|(?:create|delete) mode |rename |mode change |Date: |Author: )/;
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
  const lines = hookLines(candidate, neighbours, steps);
  const { text } = printedIn(lines);
  const hook = skipped || step.place.guessed ? undefined : await tasks?.gitHook(name);
  const defined = hook && await expandTask(hook, { tasks, banners: [] });
  const succeeded = own.outcome === "passed";
  const saidRefused = !succeeded && HOOK_MANAGERS.some(({ refused }) => refused.test(text));
  // Beside another check or a printer, a summary may be that one's.
  const isAlone = neighbours.every((other) => other.step.name === "git");
  const printers = steps.slice(0, steps.indexOf(step)).some((other) =>
    among("cat tail head grep gh", other.name) && !other.piped && !other.captured
  );
  const run = await hookRun(candidate, lines, defined, isAlone && !printers);

  const hasFailure = !succeeded && (run.evidence.outcome === "failed" || run.failedJobs.length > 0);
  const isOwnFailure =
    lines.some((line) => GIT_SPEAKS.test(line) && !/^(?:warning|hint|error: failed to push)/.test(line)) ||
    /^! \[/m.test(text);
  const refused = saidRefused || hasFailure || (own.outcome === "failed" && !!hook && !isOwnFailure);
  const outcomes = hookOutcomes(run, succeeded ? "passed" : refused ? "failed" : "unknown");

  // The start is lost to `tail`, or the end to the host's limit, and with it whatever else the hook ran.
  const lostEnd = succeeded && name === "pre-commit" && !hasOption(step.args, "q", "--quiet") &&
    !view.lines.some((line) => COMMITTED.test(line));
  const spoke = outcomes.size > 0 ||
    (name === "pre-commit" && isAlone && lines.some((line) => line.trim() && !GIT_SPEAKS.test(line)) &&
      (view.lines.some((line) => COMMITTED.test(line)) || view.carriers.length === 0 || view.lostEnd));
  const isCut = spoke && !refused && (view.lostStart || view.lostEnd || lostEnd) && !defined;
  for (const kind of isCut ? ANY_CHECK : refused ? [] : doubtedKinds(run.candidate.check.parts, outcomes)) {
    if (!outcomes.has(kind) && ANY_CHECK.includes(kind)) outcomes.set(kind, "unknown");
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
  const unseen = candidate.view.lostStart || outcomes.size === 0 ? ANY_CHECK.filter((kind) => !outcomes.has(kind)) : [];
  return unseen.length > 0 ? [{ type: "script", command, kinds: unseen }, ...effects] : effects;
}

interface HookRun {
  candidate: Candidate;
  evidence: Evidence;
  /** How the jobs ended that the hook manager listed. */
  jobs: Outcomes;
  failedJobs: string[];
}

/** A hook, put in the form of a task: what its files define, what it announced and what its manager listed. */
async function hookRun(
  outer: Candidate,
  lines: string[],
  defined: Expansion | undefined,
  mayRead: boolean,
): Promise<HookRun> {
  const printed = printedIn(lines);
  const { place } = outer.check;
  const banners = outer.unclaimed.filter(({ command }) => printed.raw.includes(command));
  const announced = await expandBanners(banners, place);
  const jobs = await hookJobs(printed.text, place);
  const wasSkipped = ({ kinds }: Part): boolean => jobs.skipped.some((kind) => kind === kinds[0]);
  const fromFiles = defined?.parts.filter((part) => !wasSkipped(part) && !(part.optional && jobs.listed)) ?? [];
  const { parts, ordered } = announced.parts.length === 0 && defined
    ? { parts: fromFiles, ordered: defined.ordered }
    : {
      parts: [
        ...fromFiles.filter(({ kinds }) => !announced.parts.some((part) => part.kinds[0] === kinds[0])),
        ...announced.parts,
      ],
      ordered: announced.ordered && !defined,
    };
  const checks = parts.map((part) => ({ ...part, kinds: part.kinds.filter((kind) => ANY_CHECK.includes(kind)) }));
  const check = { via: "task" as const, parts: checks, ordered, aims: ANY_CHECK, named: [], filters: [], place };
  const candidate = { ...outer, check, alone: false, view: { ...outer.view, lines } };
  const evidence = fromReports(candidate, mayRead ? reportsFor(check, true, printed.text) : [], printed.text);
  const jobParts = jobs.parts.filter(({ kinds }) => !checks.some((part) => part.kinds[0] === kinds[0]));
  return {
    candidate: {
      ...candidate,
      check: { ...check, aims: checks.flatMap(({ kinds }) => kinds.slice(0, 1)), parts: [...jobParts, ...checks] },
    },
    evidence: { ...evidence, failedTasks: failedTasks(printed) },
    jobs: jobs.outcomes,
    failedJobs: jobs.failed,
  };
}

function hookOutcomes(
  { candidate, evidence, jobs, failedJobs }: HookRun,
  end: "passed" | "failed" | "unknown",
): Outcomes {
  // A job that failed stops the hook or runs beside the rest, so nothing is to be blamed by elimination.
  const byTools = end === "failed" && (failedJobs.length === 0 || evidence.failed)
    ? failingOutcomes(candidate, evidence).outcomes
    : passingOutcomes(candidate, end === "passed" ? { ...evidence, failed: [] } : evidence, end === "passed");
  for (const [kind, outcome] of jobs) {
    if (outcome === "failed" || (byTools.get(kind) ?? "unknown") === "unknown") byTools.set(kind, outcome);
  }
  return byTools;
}

/** A commit's hook prints above the commit's own line, and that of a push in the same section below it. */
function hookLines({ step, view: { lines, carriers } }: Candidate, neighbours: Candidate[], steps: Step[]): string[] {
  const at = lines.findIndex((line) => COMMITTED.test(line));
  const shares = (subcommand: string): boolean =>
    neighbours.some((other) => other.step.name === "git" && other.step.args[0] === subcommand);
  if (step.args[0] === "push") return shares("commit") ? lines.slice(at < 0 ? lines.length : at + 1) : lines;
  // Where the host keeps the two streams apart, the hook's comes second. A later step may print there too.
  const isLast = steps.slice(steps.indexOf(step) + 1).every((later) => carriers.includes(later));
  return at < 0
    ? lines
    : lines.filter((_, index) => index < at || (isLast && index > at && !CHANGES.test(lines[index] ?? "")));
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
