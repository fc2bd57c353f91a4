import { normalize } from "pathe";
import { type JsonObject, objectOf, stringOf } from "../../../store/json.ts";
import { fingerprint } from "../../../store/text.ts";
import type { Happening, TranscriptEvent } from "../../transcript/events.ts";
import { type Position, type Thread, type ThreadOptions, UNNAMED_CALL } from "../../transcript/format.ts";
import { type Line, linesOf, MAX_ROW_BYTES } from "../../transcript/lines.ts";
import { answeredCall, callOf, pendingRuns, type Processes, runsWithoutItem, type WrittenCall } from "./calls.ts";
import { ITEMS, lookup } from "./items.ts";
import { patchEvents, rejectedPatches } from "./patches.ts";
import { headerOf, kindOf, ordinalOf, parseRow, type Row, textOf, wordsOf } from "./rows.ts";

/** The text of the event for a turn that the user stopped. */
export const INTERRUPT = "<turn_aborted>";

interface Reading {
  position: Position;
  cwd: string;
  /** By the fingerprint of the call's id. */
  open: Map<string, WrittenCall>;
  processes: Processes;
  /** The commands that have ended since the latest call. */
  ended: string[];
  /** Those that outlasted their call. */
  running: Set<string>;
  /** The time of the last event of the read before. */
  resumedAt: number;
}

type Reader = (row: Row, reading: Reading, line: Line) => Happening[];

const said: Reader = (row) => [{ type: "text", text: wordsOf(row) }];
const prompted: Reader = (row) => [{ type: "prompt", text: wordsOf(row), from: "user" }];

const SPEECH: Record<string, Reader> = {
  AgentMessage: said,
  agent_message: said,
  token_usage_record: ({ payload }) => usageEvents(payload.usage),
  token_count: ({ payload }, { position }, line) =>
    ordinalOf(line) === undefined ? countedUsage(payload, position) : [],
};

const READERS: Record<string, Reader> = {
  ...SPEECH,
  ...Object.fromEntries(Object.keys(ITEMS).map((kind) => [kind, itemEvents])),
  UserMessage: prompted,
  user_message: prompted,
  turn_context: ({ payload }, reading) => {
    reading.cwd = normalize(stringOf(payload.cwd) ?? reading.cwd);
    reading.open.clear();
    return [];
  },
  turn_aborted: () => [{ type: "prompt", text: INTERRUPT, from: "host" }],
  function_call: opened,
  custom_tool_call: opened,
  function_call_output: answered,
  custom_tool_call_output: answered,
  patch_apply_end: ({ payload }, { cwd }) => patchEvents(payload.changes, payload.success === true, cwd),
  web_search_end: ({ payload }) => [lookup("web_search", payload.query, "", false)],
};

export function* threadEvents(thread: Thread, options: ThreadOptions): Generator<TranscriptEvent> {
  const { path, size, agent, position, skipUntil = -1 } = thread;
  const readers = options.speechOnly ? SPEECH : READERS;
  const header = agent || !options.speechOnly ? headerOf(path) : {};
  // An agent's file opens with a copy of the conversation that started it.
  const firstOwn = Number(header.subagent_history_start_ordinal) || 0;
  const reading = resumeReading(thread, normalize(stringOf(header.cwd) ?? "/"));
  const stamped = (event: Happening, time: number): TranscriptEvent => ({ ...event, time, ...(agent && { agent }) });
  // A fork, or the file after a rewind, lacks the runs that came before it.
  if (header.history_base && position.offset === 0 && !options.speechOnly) {
    yield stamped(lookup("", "", "", true), Date.parse(stringOf(header.timestamp) ?? "") || 0);
  }
  for (const line of linesOf(path, position.offset, size)) {
    position.offset = line.end;
    const kind = kindOf(line);
    if (!Object.hasOwn(readers, kind) || (firstOwn && (ordinalOf(line) ?? firstOwn) < firstOwn)) continue;
    const row = parseRow(line);
    const time = row?.time || (position.time ?? 0);
    if (time <= skipUntil) continue;
    const isLost = !row && line.end - line.start > MAX_ROW_BYTES && kind === "CommandExecution";
    const events = row ? readers[kind]!(row, reading, line) : isLost ? [lookup("", "", "", true)] : [];
    if (events.length) position.time = Math.max(time, position.time ?? 0);
    for (const event of events) yield stamped(event, time);
  }
  const open: Position["open"] = [...reading.processes].map(([id, { call }]) => [id, call.row, true]);
  if (options.withOpenCalls) {
    // The host writes the transcript before it starts a hook, but a call that a script makes has no row until it ends.
    open.push([UNNAMED_CALL, 0, false]);
    for (const run of [...reading.open.values()].flatMap(pendingRuns)) {
      if (!reading.ended.includes(run.command)) yield stamped(run, Date.now());
    }
  }
  if (open.length) position.open = open;
  else delete position.open;
}

function resumeReading({ path, size, position }: Thread, cwd: string): Reading {
  const processes: Processes = new Map();
  for (const [id, offset] of position.open ?? []) {
    const [line] = linesOf(path, offset, size);
    const row = line && parseRow(line);
    if (row) {
      processes.set(id, { call: callOf(row.payload, { cwd, time: row.time, row: offset }), output: "" });
    }
  }
  return { position, cwd, open: new Map(), processes, ended: [], running: new Set(), resumedAt: position.time ?? 0 };
}

function itemEvents({ payload }: Row, { cwd, ended, running, resumedAt }: Reading, line: Line): Happening[] {
  const started = Number(payload.started_at_ms);
  return ITEMS[kindOf(line)]!(objectOf(payload.item), cwd).map((event) => {
    if (event.type !== "run") return event;
    ended.push(event.command);
    return running.delete(event.command) || started < resumedAt ? { ...event, started } : event;
  });
}

function opened({ payload, time }: Row, reading: Reading, line: Line): Happening[] {
  if (reading.open.size === 0) reading.ended = [];
  reading.open.set(idOf(payload), callOf(payload, { cwd: reading.cwd, time, row: line.start }));
  return [];
}

function answered({ payload }: Row, { open, processes, ended, running, cwd }: Reading, line: Line): Happening[] {
  const [call, text] = [open.get(idOf(payload)), textOf(payload.output)];
  open.delete(idOf(payload));
  if (ordinalOf(line) === undefined) return call ? answeredCall(call, text, processes) : [];
  const runs = call ? runsWithoutItem(call, text, ended) : [];
  for (const { command, status } of runs) if (status === "background") running.add(command);
  return [...rejectedPatches(text, cwd), ...runs];
}

function idOf({ call_id: id }: JsonObject): string {
  return fingerprint(stringOf(id) ?? "");
}

/** The older form repeats its last count whenever the rate limits change. */
function countedUsage({ info }: JsonObject, position: Position): Happening[] {
  const { total_token_usage: total, last_token_usage: last } = objectOf(info);
  const key = fingerprint(JSON.stringify(total ?? ""));
  if (!total || position.message?.[0] === key) return [];
  position.message = [key, 0];
  return usageEvents(last);
}

function usageEvents(usage: unknown): Happening[] {
  const count = (field: string): number => {
    const value = objectOf(usage)[field];
    return typeof value === "number" ? value : 0;
  };
  const tokens = count("input_tokens") - count("cached_input_tokens") + count("output_tokens");
  return tokens > 0 ? [{ type: "usage", tokens }] : [];
}
