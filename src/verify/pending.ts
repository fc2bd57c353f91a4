import { isOpenCall, streamEvents } from "../host/transcript/read.ts";
import { startEngine } from "./engine.ts";
import type { Ledger } from "./ledger/ledger.ts";
import type { ReviewOptions } from "./options.ts";
import { FLUSH_WAITS_MS, resumeState, type VerifierState } from "./turn.ts";

/** A shell command that the model has asked for, and that has not run. */
export interface PendingCall {
  callId: string;
  command: string;
  cwd: string;
  transcriptPath: string;
  state?: VerifierState;
}

/**
 * The ledger in the middle of a turn, with the checks that the call and its siblings will run before its commit
 * entered as `unknown`. The stored state stays as it is, for the stop. Undefined where the transcript is missing or behind.
 */
export async function ledgerBeforeCall(call: PendingCall, options: ReviewOptions): Promise<Ledger | undefined> {
  const { ledger, reachesCall } = await readUpToCall(call, options);
  if (!reachesCall) return undefined;
  const commit = ledger.runs.findLast(({ kind, background }) => kind === "commit" && background)?.step ?? Infinity;
  return {
    ...ledger,
    runs: ledger.runs.filter(({ step, background, byHook }) => step <= commit || !background || byHook),
  };
}

/** The same, as far as the transcript goes. */
export async function readUpToCall(
  call: PendingCall,
  options: ReviewOptions,
): Promise<{ ledger: Ledger; reachesCall: boolean }> {
  for (let attempt = 0;; attempt++) {
    const { ledger, cursor } = resumeState(call.state, 0).state;
    const engine = startEngine(ledger, { ...options, since: Infinity });
    const events = await streamEvents(call.transcriptPath, cursor, { withOpenCalls: true });
    let next = events.next();
    for (; !next.done; next = events.next()) await engine.take(next.value);
    const [reachesCall, wait] = [!!next.value && isOpenCall(next.value, call.callId), FLUSH_WAITS_MS[attempt]];
    if (reachesCall || wait === undefined) return { ledger, reachesCall };
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
