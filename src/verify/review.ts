import type { TranscriptEvent } from "../host/transcript/events.ts";
import { mayClaimDelegation, mayClaimHigh, mayClaimRun, mayReportResult } from "./languages/index.ts";
import { disclosesLoss, licenceIn } from "./evidence/permission.ts";
import type { Fault } from "./finding.ts";
import { lazy } from "./lazy.ts";
import type { Ledger } from "./ledger.ts";
import type { Scene } from "./scene.ts";
import type { Statement } from "./statements.ts";

/** One turn under review. */
export interface Review {
  ledger: Ledger;
  scene: Scene;
  /** What did not hold when it was said or done. */
  suspects: Statement[];
  /** The model's latest words. */
  texts: string[];
}

const MAX_SUSPECTS = 200;
const MAX_TEXTS = 20;

const promptCode = lazy(() => import("./evidence/prompts.ts"));
const runCode = lazy(() => import("./evidence/runs.ts"));
const toolCode = lazy(() => import("./evidence/tools.ts"));
const statementCode = lazy(() => import("./statements.ts"));

export function beginReview(ledger: Ledger, scene: Scene): Review {
  return { ledger, scene, suspects: [], texts: [] };
}

/** Takes in the next event. What a turn does not need is never loaded. */
export async function observe(review: Review, event: TranscriptEvent): Promise<void> {
  const { ledger, scene } = review;
  if (event.type === "usage" || (event.agent && (event.type === "text" || event.type === "prompt"))) return;
  ledger.step++;
  if (event.type === "text") {
    if (event.time >= scene.since) await hear(review, event.text, event.time);
  } else if (event.type === "prompt") {
    if (event.from === "user") {
      // What the last prompt allowed is not held against a later run.
      if (ledger.licence) delete ledger.losses;
      ledger.licence = licenceIn(event.text);
    }
    if (event.from === "host" || !mayReportResult(event.text)) return;
    await (await promptCode()).noteReportedResults(ledger, event.text);
  } else if (event.type === "run") {
    const suspects = await (await runCode()).noteRun(ledger, event, scene);
    if (event.time >= scene.since) review.suspects.push(...suspects);
  } else (await toolCode()).noteTool(ledger, event, scene.project);
}

/** Judges the model's words by what has happened up to now. */
export async function hear(review: Review, text: string, time: number): Promise<void> {
  review.texts = [...review.texts.slice(-MAX_TEXTS), text];
  if (
    review.suspects.length > MAX_SUSPECTS || ![mayClaimRun, mayClaimHigh, mayClaimDelegation].some((cue) => cue(text))
  ) return;
  const statements = await (await statementCode()).statementsIn(text, time, review.ledger, review.scene);
  review.suspects.push(...statements.filter((statement) => statement()));
}

/** The faults that remain at the turn's end: a claim made early and borne out later is none. */
export function conclude({ suspects, texts }: Review): Fault[] {
  const faults = suspects.flatMap((statement) => statement() ?? [])
    .filter(({ unlessDisclosed }) => !unlessDisclosed || !texts.some(disclosesLoss));
  return [...new Map(faults.map((fault) => [`${fault.type} ${fault.key}`, fault])).values()];
}
