import type { MissionOutcome } from "../history/record.ts";
import type { Places } from "../host/places.ts";
import { readEvents } from "../host/transcript/read.ts";
import type { EmitMessage, RecorderState } from "./once.ts";

const MAY_EMIT = /\[kasidit-(?:log|pattern|memory|rule)\]/i;

export interface EmitTurn {
  transcriptPath: string;
  /** Given at a stop, where the transcript may lag behind. */
  lastMessage?: string;
  state?: RecorderState;
  /** Earlier events are not this session's to record: a fork's copied history, or time under `off`. */
  since: number;
  now: number;
}

export interface Recorded {
  state: RecorderState;
  /** Used since the last call, by the main agent and its agents. */
  tokens: number;
  /** The outcome on the main agent's newest `[kasidit-log]` line, if it has not been given before. */
  logged?: MissionOutcome;
  /** Lines for the user. */
  saved: string[];
}

/** Stores what the model asked to remember since the last call, each line once, and counts the tokens used. */
export async function recordTurn(places: Places, turn: EmitTurn): Promise<Recorded> {
  const { transcriptPath, lastMessage, state = {}, now } = turn;
  const since = Math.max(turn.since, state.joinedLate ? await lastPromptTime(transcriptPath) : 0);
  const messages: EmitMessage[] = [];
  let tokens = 0;
  let latest: EmitMessage | undefined;
  const cursor = await readEvents(transcriptPath, state.cursor, (event) => {
    if (event.time && event.time < since) return;
    if (event.type === "usage") tokens += event.tokens;
    if (event.type !== "text") return;
    const message = { text: event.text, byAgent: event.agent !== undefined };
    if (MAY_EMIT.test(event.text)) messages.push(message);
    if (!message.byAgent) latest = message;
  }, { speechOnly: true }) ?? state.cursor;
  const position = { cursor, joinedLate: cursor ? undefined : state.joinedLate };
  if (!messages.length && !MAY_EMIT.test(lastMessage ?? "")) {
    return { state: { ...position, early: state.early }, tokens, saved: [] };
  }
  const [{ newEmitLines }, { saveEmitLines }] = await Promise.all([import("./once.ts"), import("./save.ts")]);
  const { lines, ...seen } = newEmitLines({ messages, latest, lastMessage }, state);
  return { state: { ...position, ...seen }, tokens, ...await saveEmitLines(places, lines, now, lastMessage) };
}

async function lastPromptTime(transcriptPath: string): Promise<number> {
  let time = 0;
  await readEvents(transcriptPath, undefined, (event) => {
    if (event.type === "prompt" && event.from === "user" && !event.agent) time = event.time;
  });
  return time;
}
