import type { Cursor } from "../host/transcript/read.ts";
import { fingerprint } from "../store/text.ts";
import { type EmitLine, emitLinesOf } from "./lines.ts";

const MAX_EARLY = 4;

export interface HeardMessages {
  /** New in the transcript. */
  messages: EmitMessage[];
  /** The main agent's last message among all that is new in the transcript. */
  latest?: EmitMessage;
  lastMessage?: string;
}

/** A turn's last message comes twice, in either order: in the stop's payload and in the transcript. It counts once. */
export function newEmitLines(
  { messages, latest, lastMessage }: HeardMessages,
  state: RecorderState,
): { lines: EmitLine[] } & Pick<RecorderState, "early" | "latest"> {
  const early = [...state.early ?? []];
  const lines = messages.flatMap(({ text, byAgent }) => {
    // An agent's outcome is that of its own task, not of the mission.
    if (byAgent) return emitLinesOf(text).filter((line) => line.tag !== "log");
    const taken = early.indexOf(markOf(text));
    return taken >= 0 && early.splice(taken, 1) ? [] : emitLinesOf(text);
  });
  if (lastMessage === undefined) return { lines, early };
  const mark = markOf(lastMessage);
  if (mark === (latest ? markOf(latest.text) : state.latest)) return { lines, early, latest: mark };
  const unwritten = emitLinesOf(lastMessage);
  if (unwritten.length) early.push(mark);
  return { lines: [...lines, ...unwritten], early: early.slice(-MAX_EARLY) };
}

function markOf(text: string): string {
  return fingerprint(text.trim());
}

/** Plain JSON with no text of the conversation. */
export interface RecorderState {
  cursor?: Cursor;
  /** Fingerprints of messages that were taken from a stop's payload, and are still to appear in the transcript. */
  early?: string[];
  /** The fingerprint of the message that the transcript ended on at the last stop. */
  latest?: string;
  /** The session began unseen, so all before its current turn is history. Holds until a transcript has been read. */
  joinedLate?: boolean;
}

/** A message that may hold emit lines. */
export interface EmitMessage {
  text: string;
  byAgent: boolean;
}
