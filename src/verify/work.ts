import type { EngineObserver } from "./engine.ts";
import type { Dispute, Violation } from "./finding.ts";
import type { CheckRun, Ledger } from "./ledger/ledger.ts";
import type { ReviewOptions } from "./options.ts";

/** What was done since the last stop, as far as it bears on the mission. */
export interface TurnWork {
  /** The source files that were changed. */
  edited: string[];
  /**
   * How the checks stand that ran after the mission's last edit. `broken`: its edits made one fail.
   * `failed`: one fails that the edits have neither been shown to break nor been cleared of.
   */
  check?: "passed" | "broken" | "failed";
  /** A file of any kind was changed, prose included. */
  wrote?: true;
  /** Since the user's last prompt, something was read or run. */
  looked?: true;
  /** A check has ended. */
  ran?: true;
  /** A check has passed. */
  rechecked?: true;
  /** A commit came after the last change to source. */
  committed?: true;
  /** The turn met one failure this many times, and ended on it. */
  loop?: number;
  dispute?: Dispute;
}

/** The ledger keeps only the latest runs, so the failed ones of a turn are collected as they come. */
export interface WorkWatch extends EngineObserver {
  firstStep: number;
  failures: CheckRun[];
  /** When a file was last changed. */
  lastEdit?: number;
}

const LOOP_REPEATS = 5;

export function watchWork({ step }: Ledger): WorkWatch {
  const failures: CheckRun[] = [];
  const watch: WorkWatch = {
    firstStep: step,
    failures,
    entry(entry) {
      if (entry.type === "prompt" && entry.from === "user") failures.length = 0;
      if (entry.type === "run" && entry.run.outcome === "failed" && !entry.byAgent) failures.push(entry.run);
      if (entry.type === "edit" && !entry.path.startsWith("/")) watch.lastEdit = entry.time;
    },
  };
  return watch;
}

export async function workOf(
  ledger: Ledger,
  { firstStep, failures, lastEdit = -1 }: WorkWatch,
  violations: Violation[],
  { since, missionStart }: Pick<ReviewOptions, "since" | "missionStart">,
): Promise<TurnWork> {
  const work: TurnWork = { edited: [] };
  const dispute = (["work", "words"] as const).find((each) => violations.some(({ dispute }) => dispute === each));
  if (dispute) work.dispute = dispute;
  if (ledger.runs.some(({ step, kind }) => step > firstStep && kind !== "commit" && kind !== "push")) work.ran = true;
  if ((ledger.committed ?? 0) > Math.max(firstStep, ledger.changes.at(-1)?.step ?? 0)) work.committed = true;
  const start = missionStart ?? since;
  if ((ledger.times.look ?? -1) >= ledger.turnTime) work.looked = true;
  if (lastEdit >= start) work.wrote = true;
  if (!work.ran && (ledger.changes.at(-1)?.time ?? -1) < start) return work;

  const { changedSince } = await import("./ledger/changes.ts");
  const { repeatsOfLastFailure, standing } = await import("./ledger/standing.ts");
  work.edited = changedSince(ledger, firstStep).filter(({ time }) => time >= start).map(({ path }) => path);
  const check = standing(ledger, start);
  if (check) work.check = check;
  if (check === "passed" && ledger.runs.some(({ step }) => step > firstStep)) work.rechecked = true;
  const repeats = repeatsOfLastFailure(ledger, failures);
  return repeats >= LOOP_REPEATS ? { ...work, loop: repeats } : work;
}
