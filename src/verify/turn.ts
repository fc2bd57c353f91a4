import { awaitsResult, type Cursor, hasMessages, streamEvents } from "../host/transcript/read.ts";
import { statIfExists } from "../store/files.ts";
import { fingerprint } from "../store/text.ts";
import { startEngine } from "./engine.ts";
import type { Finding } from "./finding.ts";
import { emptyLedger, type Ledger, LEDGER_VERSION } from "./ledger/ledger.ts";
import type { ReviewOptions } from "./options.ts";
import { type TurnWork, watchWork, workOf } from "./work.ts";

export type { Finding } from "./finding.ts";

/** Bounded plain JSON, without secrets. */
export interface VerifierState {
  cursor?: Cursor;
  ledger: Ledger;
  /** Fingerprints of the violations reported since the user's last prompt. */
  reported: string[];
  /** The fingerprint of a last message that was judged before the transcript had it. */
  unwritten?: string;
}

export interface TurnInput extends ReviewOptions {
  transcriptPath: string;
  lastMessage?: string;
  state?: VerifierState;
  /** With this, a fault costs at most the turn's findings. Without it, a fault is thrown. */
  onFault?: (error: unknown) => void;
}

export interface TurnResult {
  state: VerifierState;
  findings: Finding[];
  work: TurnWork;
}

/** Some clients write their last rows a moment after the stop. Only a turn that looks wrong waits for them. */
export const FLUSH_WAITS_MS = [50, 100, 150];
const MAX_REPORTED = 200;

/** Checks what the model said in the turn that just ended against what it did. */
export async function verifyTurn(input: TurnInput): Promise<TurnResult> {
  try {
    return await settledReview({ ...input, onFault: undefined });
  } catch (error) {
    if (!input.onFault) throw error;
    input.onFault(error);
    // The stored ledger may be damaged inside, and the transcript gives it anew.
    const state = input.state && { ...input.state, ledger: { ...emptyLedger(), version: 0 } };
    return await settledReview({ ...input, state });
  }
}

async function settledReview(input: TurnInput): Promise<TurnResult> {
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
  const { state, since } = resumeState(input.state, input.since);
  const { ledger } = state;
  const lastMessage = input.lastMessage?.trim();
  const watch = watchWork(ledger);
  const engine = startEngine(ledger, { ...input, since }, watch);
  let [written, advanced, faulted] = [false, false, false];
  const passOver = (error: unknown): [] => {
    if (!input.onFault) throw error;
    if (!faulted) input.onFault(error);
    faulted = true;
    return [];
  };

  const events = await streamEvents(input.transcriptPath, state.cursor);
  let next = events.next();
  for (; !next.done; next = events.next()) {
    const event = next.value;
    if (event.type === "prompt" && event.from === "user" && !event.agent) {
      engine.skipTurn();
      state.reported = [];
    }
    if (!event.agent && event.type !== "usage") {
      const text = event.type === "text" ? event.text.trim() : undefined;
      if (!advanced && text && fingerprint(text) === state.unwritten) continue;
      [written, advanced] = [!!text && !!lastMessage?.endsWith(text), true];
    }
    await engine.take(event).catch(passOver);
    if (event.time < since) watch.firstStep = ledger.step;
  }
  const cursor = next.value;
  state.cursor = cursor ?? state.cursor;
  const lagging = !!lastMessage && !written;
  state.unwritten = lagging ? fingerprint(lastMessage) : undefined;
  if (lagging) await engine.take({ type: "text", text: lastMessage, time: Date.now() }).catch(passOver);

  const violations = await engine.endTurn().catch(passOver);
  // More than the last message is missing, so the evidence may be as well.
  const blind = faulted || !cursor || !hasMessages(cursor) || awaitsResult(cursor) || !advanced;
  const standing = blind || input.level === "off" ? [] : violations;
  const reported = standing.filter(({ type, key }) => !state.reported.includes(fingerprint(type + key)));
  state.reported = [...state.reported, ...reported.map(({ type, key }) => fingerprint(type + key))].slice(
    -MAX_REPORTED,
  );
  const findings = reported.length ? (await import("./finding.ts")).toFindings(reported) : [];
  const work = await workOf(ledger, watch, standing, input);
  return {
    result: { state, findings, work },
    inDoubt: lagging && !!cursor && (violations.length > 0 || awaitsResult(cursor)),
  };
}

/** A copy of the stored state. Another release's ledger is built anew, and what it had judged is not judged again. */
export function resumeState(state: VerifierState | undefined, since: number): { state: VerifierState; since: number } {
  if (state?.ledger?.version === LEDGER_VERSION) return { state: JSON.parse(JSON.stringify(state)), since };
  const judgedUntil = state?.cursor?.main?.time ?? -1;
  return { state: { ledger: emptyLedger(), reported: [] }, since: Math.max(since, judgedUntil + 1) };
}
