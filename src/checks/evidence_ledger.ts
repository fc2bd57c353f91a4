import type { Places } from "../host/places.ts";
import { transcriptOfSession } from "../host/transcript/locate.ts";
import { streamEvents } from "../host/transcript/read.ts";
import { startEngine } from "../verify/engine.ts";
import type { Ledger } from "../verify/ledger/ledger.ts";
import type { ReviewOptions } from "../verify/options.ts";
import { FLUSH_WAITS_MS, resumeState, type VerifierState } from "../verify/turn.ts";

/**
 * The ledger of the turn that is running this command. Undefined unless the transcript has reached that very call:
 * an edit that is not written yet would let an earlier pass stand. The stored state stays as it is, for the stop.
 */
export async function ledgerOfRunningTurn(
  places: Places,
  sessionId: string,
  state: VerifierState | undefined,
  options: ReviewOptions,
): Promise<Ledger | undefined> {
  const transcript = transcriptOfSession(places, sessionId);
  if (!transcript) return undefined;
  // A call that is still open carries the time at which it is read.
  const started = Date.now();
  for (const wait of [...FLUSH_WAITS_MS, 0]) {
    const { ledger, cursor } = resumeState(state, 0).state;
    const engine = startEngine(ledger, { ...options, since: Infinity });
    let isUpToDate = false;
    for (const event of await streamEvents(transcript, cursor, { withOpenCalls: true })) {
      await engine.take(event);
      isUpToDate ||= event.type === "run" && event.time >= started && /\bevidence\b/.test(event.command);
    }
    if (isUpToDate) return ledger;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return undefined;
}
