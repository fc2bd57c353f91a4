import { CHECK_KINDS, isProjectCheck } from "../../mode/config.ts";
import type { Place } from "../shell/step.ts";
import { HOOK_MANAGERS } from "../tools/hook_managers.ts";
import type { CheckKind } from "./effect.ts";
import { expandLine, type Part } from "./expansion.ts";
import { kindsOfWords, nameWords } from "./task_names.ts";
import type { Outcomes } from "./task_outcome.ts";

/** What a hook manager listed. */
export interface HookJobs {
  listed: boolean;
  /** The jobs that passed or failed and are checks. */
  parts: Part[];
  outcomes: Outcomes;
  failed: string[];
  /** The kinds of which every job was passed over. */
  skipped: CheckKind[];
}

const MAX_JOBS = 60;
/** Enough for a program and its subcommand. */
const MAX_JOB = 80;

export async function hookJobs(text: string, place: Place): Promise<HookJobs> {
  const rows = HOOK_MANAGERS.flatMap(({ row }) => row ? [...text.matchAll(row)].slice(0, MAX_JOBS) : []);
  const jobs: HookJobs = { listed: rows.length > 0, parts: [], outcomes: new Map(), failed: [], skipped: [] };
  for (const { groups = {} } of rows) {
    const { failed } = groups;
    const parts = await partsOf(failed ?? groups.passed ?? groups.skipped ?? "", place);
    if (groups.skipped) {
      jobs.skipped.push(...parts.flatMap(({ kinds }) => kinds));
      continue;
    }
    if (failed) jobs.failed.push(failed);
    jobs.parts.push(...parts);
    for (const kind of parts.flatMap(({ kinds }) => failed ? kinds.slice(0, 1) : kinds)) {
      if (failed || !jobs.outcomes.has(kind)) jobs.outcomes.set(kind, failed ? "failed" : "passed");
    }
  }
  return { ...jobs, skipped: jobs.skipped.filter((kind) => !jobs.outcomes.has(kind)) };
}

/** A row shows a command, or a name that someone gave it. */
async function partsOf(job: string, { cwd }: Place): Promise<Part[]> {
  const words = nameWords(job);
  if (words.includes("format") || words.includes("fmt")) return [];
  const { parts } = await expandLine(job.slice(0, MAX_JOB), cwd, { banners: [] });
  const checks = parts.filter(({ kinds, catchAll }) => !catchAll && kinds.some((kind) => isProjectCheck(kind)));
  const kinds = kindsOfWords(words);
  return checks.length > 0 || !kinds?.length || kinds === CHECK_KINDS ? checks : [{ kinds }];
}
