import { normalize } from "pathe";
import { MEGABYTE } from "../../../store/files.ts";
import { type JsonObject, objectOf, stringOf } from "../../../store/json.ts";
import { fingerprint } from "../../../store/text.ts";
import {
  abandonCalls,
  abandonResults,
  answeredCalls,
  callsIn,
  type EarlyResults,
  incomingEvents,
  lostResult,
  openCall,
  type OpenCalls,
} from "./calls.ts";
import type { Happening, TranscriptEvent } from "../../transcript/events.ts";
import type { Position, Thread, ThreadOptions } from "../../transcript/format.ts";
import { linesOf } from "../../transcript/lines.ts";
import { modelMessage, parseRow, textsOf, tokensOf } from "./rows.ts";

const REMEMBERED_ROWS = 50_000;
const LOOK_BACK_BYTES = 8 * MEGABYTE;

export function* threadEvents(
  thread: Thread,
  { speechOnly = false, withOpenCalls = false }: ThreadOptions,
): Generator<TranscriptEvent> {
  const { path, size, agent, position, skipUntil = -1 } = thread;
  const open = reopenCalls(thread);
  const isRepeat = repeatDetector(thread);
  const early: EarlyResults = new Map();
  let [resultTime, prompted] = [0, false];
  let cwd: string | undefined;
  for (const line of linesOf(path, position.offset, size)) {
    position.offset = line.end;
    const row = parseRow(line, speechOnly);
    if (!row || !(row.message || row.attachment)) continue;
    const time = timeOf(row) || (position.time ?? 0);
    if (isRepeat(row, time) || time <= skipUntil) continue;
    const message = modelMessage(row);
    const events: Happening[] = [];
    if (message) {
      if (position.message?.[0] !== messageKey(row) || prompted) events.push(...abandonCalls(open));
      prompted = false;
      // A call that was written late is older than its result. Words that are newer come after any such call.
      if (time > resultTime && textsOf(message.content).length > 0) events.push(...abandonResults(early));
      events.push(...speechEvents(row, message, position));
      // A call's own row may be stamped after the call changed folder.
      const place = { row: line.start, cwd: cwd ?? folderOf(row), time };
      if (!speechOnly) callsIn(message, place).forEach(([id, call]) => openCall(open, id, call));
      events.push(...answeredCalls(open, early));
    } else if (!speechOnly) {
      // A transcript that opens on a summary lacks the runs that came before it.
      if (row.isCompactSummary && position.time === undefined) events.push(lostResult(""));
      events.push(...incomingEvents(row, open, early));
      resultTime = time;
      prompted ||= row.type === "user" && events.some((event) => event.type === "prompt" && event.from === "user");
      if (row.type === "user" && row.cwd) cwd = folderOf(row);
    }
    if (message || events.length) position.time = Math.max(time, position.time ?? 0);
    const speaker = agent ?? (row.isSidechain === true ? stringOf(row.agentId) ?? "sidechain" : undefined);
    for (const event of events) yield speaker ? { ...event, time, agent: speaker } : { ...event, time };
  }
  for (const event of abandonResults(early)) yield { ...event, time: position.time ?? 0, ...(agent && { agent }) };
  if (open.size) position.open = [...open].map(([id, call]) => [id, call.row, call.background === true]);
  else delete position.open;
  for (const event of withOpenCalls ? abandonCalls(open).filter(({ type }) => type === "run") : []) {
    yield { ...event, time: Date.now(), ...(agent && { agent }) };
  }
}

function speechEvents(row: JsonObject, message: JsonObject, position: Position): Happening[] {
  const [key, total] = [messageKey(row), tokensOf(message)];
  const counted = position.message?.[0] === key ? position.message[1] : 0;
  position.message = [key, Math.max(total, counted)];
  const events = textsOf(message.content).map((text): Happening => ({ type: "text", text }));
  return total > counted ? [...events, { type: "usage", tokens: total - counted }] : events;
}

function reopenCalls({ path, size, position }: Thread): OpenCalls {
  const open: OpenCalls = new Map();
  for (const [id, offset, background] of position.open ?? []) {
    const [line] = linesOf(path, offset, size);
    const row = (line && parseRow(line)) ?? {};
    const calls = callsIn(objectOf(row.message), { row: offset, cwd: folderOf(row), time: timeOf(row) });
    const call = new Map(calls).get(id);
    if (call) open.set(id, { ...call, background });
  }
  return open;
}

/** The host may write a row again. Only one that is no newer than the last read is looked for in what that read. */
function repeatDetector(
  { path, position: { offset, time: readUntil } }: Thread,
): (row: JsonObject, time: number) => boolean {
  let [recent, older] = [new Set<unknown>(), new Set<unknown>()];
  let lookedBack = false;
  return ({ uuid }, time) => {
    if (!lookedBack && readUntil !== undefined && time <= readUntil) {
      lookedBack = true;
      for (const line of linesOf(path, Math.max(0, offset - LOOK_BACK_BYTES), offset)) older.add(parseRow(line)?.uuid);
    }
    if (uuid && (recent.has(uuid) || older.has(uuid))) return true;
    if (recent.add(uuid).size > REMEMBERED_ROWS) [recent, older] = [new Set(), recent];
    return false;
  };
}

function messageKey(row: JsonObject): string {
  return fingerprint(stringOf(objectOf(row.message).id ?? row.uuid) ?? "");
}

function timeOf(row: JsonObject): number {
  return Date.parse(stringOf(row.timestamp) ?? "") || 0;
}

function folderOf(row: JsonObject): string {
  return normalize(stringOf(row.cwd) ?? "/");
}
