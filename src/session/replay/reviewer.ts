import type { TranscriptEvent } from "../../host/transcript/events.ts";
import { type Engine, startEngine } from "../../verify/engine.ts";
import { toFindings } from "../../verify/finding.ts";
import type { Entry } from "../../verify/ledger/entry.ts";
import { emptyLedger } from "../../verify/ledger/ledger.ts";
import type { ReviewOptions } from "../../verify/options.ts";
import { openProject } from "../../verify/project.ts";
import { rule as uncheckedCommit } from "../../verify/rules/unchecked_commit.ts";
import { type TurnWork, watchWork, workOf } from "../../verify/work.ts";
import type { Review } from "../core/stop.ts";

interface Commits {
  commits: number;
  uncheckedCommits: number;
}

/** The verifier over one pass of a transcript, where a stop would read on from its cursor. */
export interface Reviewer {
  turn(): number;
  take(event: TranscriptEvent): Promise<void>;
  /** The work since the last stop, which the next one will see again. */
  workSoFar(): Promise<TurnWork>;
  endTurn(): Promise<Review & Commits>;
  /** Drops the open claims, and judges what follows by the options as they are now. */
  restart(): void;
}

export function startReviewer(optionsNow: () => ReviewOptions): Reviewer {
  const ledger = emptyLedger();
  let watch = watchWork(ledger);
  let counted: Commits = { commits: 0, uncheckedCommits: 0 };
  let options: ReviewOptions, engine: Engine;

  /** The finding needs `full`. The count must not, or levels could not be compared. */
  async function countCommit(entry: Entry): Promise<void> {
    if (entry.type !== "run" || entry.run.kind !== "commit" || entry.run.outcome !== "passed") return;
    const project = openProject(options);
    const claims = await uncheckedCommit.collect(entry, {
      ledger,
      project,
      turn: [],
      options: { ...options, level: "full" },
    });
    counted.commits++;
    if (claims.some(({ unchecked }) => unchecked)) counted.uncheckedCommits++;
  }

  function restart(): void {
    options = { ...optionsNow(), past: true };
    engine = startEngine(ledger, options, {
      async entry(entry) {
        await watch.entry?.(entry);
        await countCommit(entry);
      },
    });
  }

  async function endTurn(): Promise<Review & Commits> {
    const violations = await engine.endTurn();
    const review = {
      findings: toFindings(violations),
      work: await workOf(ledger, watch, violations, options),
      ...counted,
    };
    [watch, counted] = [watchWork(ledger), { commits: 0, uncheckedCommits: 0 }];
    return review;
  }

  restart();
  return {
    turn: () => ledger.turn,
    take: (event) => engine.take(event),
    workSoFar: () => workOf(ledger, watch, [], options),
    endTurn,
    restart,
  };
}
