import { awaitsResult, type Cursor, hasMessages, streamEvents } from "../host/transcript/read.ts";
import type { Level } from "../mode/levels.ts";
import { statIfExists } from "../store/files.ts";
import { fingerprint } from "../store/text.ts";
import type { Finding } from "./finding.ts";
import { emptyLedger, type Ledger } from "./ledger.ts";
import { beginReview, conclude, hear, observe } from "./review.ts";
import type { OwnChecks } from "../mode/config.ts";

export type { Finding } from "./finding.ts";

/** Bounded plain JSON, without secrets. */
export interface VerifierState {
  cursor?: Cursor;
  ledger: Ledger;
  /** Fingerprints of the faults reported since the user's last prompt. */
  reported: string[];
  /** The fingerprint of a last message that was judged before the transcript had it. */
  unwritten?: string;
}

export interface TurnInput {
  transcriptPath: string;
  lastMessage?: string;
  state?: VerifierState;
  /** Claims made before this time are not judged, though their evidence counts. */
  since: number;
  missionStart?: number;
  level: Level;
  project: string;
  checks: OwnChecks;
  backgroundWork: boolean;
}

export interface TurnResult {
  state: VerifierState;
  findings: Finding[];
  /** Whether source was edited since the last call, and how the checks stand that ran after the mission's last edit. */
  work: { edited: boolean; check?: "passed" | "failed" };
}

/** Some clients write their last rows a moment after the stop. Only a turn that looks wrong waits for them. */
const FLUSH_WAITS_MS = [50, 100, 150];
const MAX_REPORTED = 200;

/** Checks what the model said in the turn that just ended against what it did. */
export async function verifyTurn(input: TurnInput): Promise<TurnResult> {
  const sizeNow = (): number | undefined => statIfExists(input.transcriptPath)?.size;
  let size = sizeNow();
  let attempt = await reviewTurn(input);
  for (const wait of FLUSH_WAITS_MS) {
    if (!attempt.inDoubt) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
    if (size === sizeNow()) continue;
    size = sizeNow();
    attempt = await reviewTurn(input);
  }
  return attempt.result;
}

async function reviewTurn(input: TurnInput): Promise<{ result: TurnResult; inDoubt: boolean }> {
  const state: VerifierState = input.state?.ledger
    ? JSON.parse(JSON.stringify(input.state))
    : { ledger: emptyLedger(), reported: [] };
  const { ledger } = state;
  const firstStep = ledger.step;
  const lastMessage = input.lastMessage?.trim();
  let review = beginReview(ledger, input);
  let [written, advanced] = [false, false];

  const events = streamEvents(input.transcriptPath, state.cursor);
  let next = events.next();
  for (; !next.done; next = events.next()) {
    const event = next.value;
    if (event.type === "prompt" && event.from === "user" && !event.agent) {
      review = beginReview(ledger, input);
      state.reported = [];
    }
    if (!event.agent && event.type !== "usage") {
      const text = event.type === "text" ? event.text.trim() : undefined;
      if (!advanced && text && fingerprint(text) === state.unwritten) continue;
      [written, advanced] = [!!text && !!lastMessage?.endsWith(text), true];
    }
    await observe(review, event);
  }
  const cursor = next.value;
  state.cursor = cursor ?? state.cursor;
  const lagging = !!lastMessage && !written;
  state.unwritten = lagging ? fingerprint(lastMessage) : undefined;
  if (lagging) await hear(review, lastMessage, Date.now());

  const faults = conclude(review).filter(({ type, key }) => !state.reported.includes(fingerprint(type + key)));
  // More than the last message is missing, so the evidence may be as well.
  const blind = !cursor || !hasMessages(cursor) || awaitsResult(cursor) || !advanced;
  const reported = blind || input.level === "off" ? [] : faults;
  state.reported = [...state.reported, ...reported.map(({ type, key }) => fingerprint(type + key))].slice(
    -MAX_REPORTED,
  );
  const findings = reported.length ? (await import("./finding.ts")).toFindings(reported) : [];
  const result = { state, findings, work: await workOf(ledger, firstStep, input) };
  return { result, inDoubt: lagging && !!cursor && (faults.length > 0 || awaitsResult(cursor)) };
}

async function workOf(
  ledger: Ledger,
  firstStep: number,
  { since, missionStart }: TurnInput,
): Promise<TurnResult["work"]> {
  const { edit = -1 } = ledger.times;
  if (ledger.changes.length === 0 || edit < Math.min(since, missionStart ?? since)) return { edited: false };
  const [{ changedSince }, { standing }] = [
    await import("./evidence/changes.ts"),
    await import("./verdicts/standing.ts"),
  ];
  const check = edit >= (missionStart ?? since) ? standing(ledger) : undefined;
  return { edited: edit >= since && changedSince(ledger, firstStep).length > 0, ...(check && { check }) };
}
