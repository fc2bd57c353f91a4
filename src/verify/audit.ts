import { hasMessages, streamEvents } from "../host/transcript/read.ts";
import { type EngineObserver, startEngine } from "./engine.ts";
import { type Finding, toFindings } from "./finding.ts";
import { emptyLedger } from "./ledger/ledger.ts";
import type { ReviewOptions } from "./options.ts";

export interface AuditFinding extends Finding {
  /** Counts the user's prompts, from 1. */
  turn: number;
}

export interface Audit {
  /** Those that ended at or after `since`. */
  turns: number;
  findings: AuditFinding[];
}

export type AuditOptions = Pick<ReviewOptions, "project" | "level" | "checks" | "allRules" | "bans"> & {
  since?: number;
  /** Only this turn is reported. */
  turn?: number;
  observer?: EngineObserver;
  onProgress?: (offset: number) => void;
};

/** Checks every turn of a past conversation. Undefined: the file holds no conversation. */
export async function auditTranscript(
  path: string,
  { since = 0, turn, observer, onProgress, ...options }: AuditOptions,
): Promise<Audit | undefined> {
  const ledger = emptyLedger();
  const engine = startEngine(ledger, { ...options, since, backgroundWork: false, past: true }, observer);
  const audit: Audit = { turns: 0, findings: [] };
  let lastTime = 0;
  const endTurn = async (): Promise<void> => {
    if (ledger.turn !== (turn ?? ledger.turn)) return engine.skipTurn();
    audit.findings.push(...toFindings(await engine.endTurn()).map((finding) => ({ ...finding, turn: ledger.turn })));
    if (ledger.turn > 0 && lastTime >= since) audit.turns++;
  };

  const events = await streamEvents(path, undefined, { onProgress });
  let next = events.next();
  for (; !next.done; next = events.next()) {
    const event = next.value;
    if (event.type === "prompt" && event.from === "user" && !event.agent) await endTurn();
    lastTime = event.time;
    await engine.take(event);
  }
  await endTurn();
  return next.value && hasMessages(next.value) ? audit : undefined;
}
