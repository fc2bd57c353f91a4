import { CHECK_KINDS, isProjectCheck } from "../../mode/config.ts";
import type { Candidate } from "./candidates.ts";
import { fromReports, reportsFor } from "./evidence.ts";
import { expandBanners, type Expansion, type Part } from "./expansion.ts";
import { hookJobs } from "./hook_jobs.ts";
import type { OutputVerdict } from "./output_verdict.ts";
import { printedIn } from "./printed.ts";
import { failedTasks } from "./runner_messages.ts";
import { failingOutcomes, type Outcomes, passingOutcomes } from "./task_outcome.ts";

interface HookRun {
  candidate: Candidate;
  evidence: OutputVerdict;
  /** How the jobs ended that the hook manager listed. */
  jobs: Outcomes;
  failedJobs: string[];
}

/** A hook, put in the form of a task: what its files define, what it announced and what its manager listed. */
export async function hookRun(
  outer: Candidate,
  lines: string[],
  defined: Expansion | undefined,
  trustsReports: boolean,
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
  const checks = parts.map((part) => ({ ...part, kinds: part.kinds.filter((kind) => isProjectCheck(kind)) }));
  const check = { via: "task" as const, parts: checks, ordered, aims: CHECK_KINDS, named: [], filters: [], place };
  const candidate = { ...outer, check, alone: false, view: { ...outer.view, lines } };
  const evidence = fromReports(candidate, trustsReports ? reportsFor(check, true, printed.text) : [], printed.text);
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

export function hookOutcomes(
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
