import { listFolder, statIfExists } from "../../../store/files.ts";
import { fingerprint } from "../../../store/text.ts";
import type { TranscriptEvent } from "../../transcript/events.ts";
import { type Position, type Thread, threadEvents } from "./thread.ts";

/** Where a reader stopped. Plain JSON, with no text of the conversation. */
export interface Cursor {
  main: Position;
  agents?: Record<string, Position>;
  /** Agents idle since this time were read to their end and left out of `agents`, which keeps the cursor small. */
  settled?: number;
}

export interface ReadOptions {
  /** Only `text` and `usage` events; tool results are not even parsed. Keep it the same for one cursor. */
  speechOnly?: boolean;
  /** Also the commands that have no result yet, as if it were lost. The cursor is then good for `isOpenCall` only. */
  withOpenCalls?: boolean;
  /** Called with each event's offset in the main file. */
  onProgress?: (offset: number) => void;
}

const SETTLE_MS = 30 * 60_000;
const AGENT_FILE = /^agent-(.+)\.jsonl$/;

/** Visits what is new since `cursor`, agents' events included, in time order. Undefined: there is no transcript. */
export function readEvents(
  path: string,
  cursor: Cursor | undefined,
  visit: (event: TranscriptEvent) => void,
  options?: ReadOptions,
): Cursor | undefined {
  const events = streamEvents(path, cursor, options);
  for (let next = events.next();; next = events.next()) {
    if (next.done) return next.value;
    visit(next.value);
  }
}

/** `readEvents` for a caller that must wait between events. */
export function* streamEvents(
  path: string,
  cursor?: Cursor,
  { onProgress, ...options }: ReadOptions = {},
): Generator<TranscriptEvent, Cursor | undefined> {
  const info = statIfExists(path);
  if (!info?.isFile) return undefined;
  const main = resume(path, info.size, cursor?.main);
  const agents = agentThreads(`${path.replace(/\.jsonl$/, "")}/subagents`, cursor);
  const unread = [main, ...agents].filter(({ position, size }) => position.offset < size);
  for (const event of inTimeOrder(unread.map((thread) => threadEvents(thread, options)))) {
    if (event.type === "delegation") event.recorded = agents.some(({ agent }) => agent === event.id);
    yield event;
    onProgress?.(main.position.offset);
  }
  const next: Cursor = { ...(cursor?.settled && { settled: cursor.settled }), main: main.position };
  for (const { agent, position, modified } of agents) {
    if (modified < Date.now() - SETTLE_MS) next.settled = Math.max(next.settled ?? 0, modified);
    else (next.agents ??= {})[agent] = position;
  }
  return next;
}

/** Whether the main thread's transcript ends in a tool call whose result is not written yet. */
export function awaitsResult({ main }: Cursor): boolean {
  return main.open?.some(([, , background]) => !background) ?? false;
}

/** Whether the main thread or an agent has made this call, and is waiting for its result. */
export function isOpenCall({ main, agents = {} }: Cursor, callId: string): boolean {
  return [main, ...Object.values(agents)].some(({ open }) => open?.some(([id]) => id === fingerprint(callId)));
}

/** Whether any row was understood; not so in an empty or foreign file. */
export function hasMessages({ main }: Cursor): boolean {
  return main.time !== undefined;
}

/** A file that shrank was rewritten: it is read again, for the rows that are newer than the last read. */
function resume(path: string, size: number, position: Position = { offset: 0 }): Thread {
  if (position.offset <= size) return { path, size, position: { ...position } };
  return { path, size, position: { ...position, offset: 0, open: [] }, skipUntil: position.time };
}

function agentThreads(folder: string, cursor?: Cursor): (Thread & { agent: string; modified: number })[] {
  return listFolder(folder).flatMap(({ name, isDirectory }) => {
    const path = `${folder}/${name}`;
    if (isDirectory) return agentThreads(path, cursor);
    const agent = AGENT_FILE.exec(name)?.[1];
    const info = agent && !agent.startsWith("acompact") ? statIfExists(path) : undefined;
    if (!agent || !info?.isFile) return [];
    const [position, modified] = [cursor?.agents?.[agent], info.mtime?.getTime() ?? Date.now()];
    if (!position && modified <= (cursor?.settled ?? -1)) return [];
    const skipUntil = position ? undefined : cursor?.settled;
    return [{ skipUntil, ...resume(path, info.size, position), agent, modified }];
  });
}

function* inTimeOrder(sources: Generator<TranscriptEvent>[]): Generator<TranscriptEvent> {
  const queue: { event: TranscriptEvent; source: Generator<TranscriptEvent> }[] = [];
  const advance = (source: Generator<TranscriptEvent>): void => {
    const { done, value: event } = source.next();
    if (done) return;
    const later = queue.findIndex((queued) => queued.event.time > event.time);
    queue.splice(later < 0 ? queue.length : later, 0, { event, source });
  };
  sources.forEach(advance);
  for (let first = queue.shift(); first; first = queue.shift()) {
    yield first.event;
    advance(first.source);
  }
}
