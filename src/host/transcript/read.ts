import { statIfExists } from "../../store/files.ts";
import { fingerprint } from "../../store/text.ts";
import { format as claude } from "../claude/transcript/format.ts";
import { DEFAULT_HOST, HOST_NAMES, type HostName, HOSTS } from "../hosts.ts";
import type { TranscriptEvent } from "./events.ts";
import {
  type AgentFile,
  type Position,
  type Thread,
  type ThreadOptions,
  type TranscriptFormat,
  UNNAMED_CALL,
} from "./format.ts";
import { textBetween } from "./lines.ts";

/** Where a reader stopped. Plain JSON, with no text of the conversation. */
export interface Cursor {
  main: Position;
  /** The file that `main` is a position in, where that is not the conversation's first. */
  part?: string;
  agents?: Record<string, Position>;
  /** Agents idle since this time were read to their end and left out of `agents`, which keeps the cursor small. */
  settled?: number;
}

export interface ReadOptions extends ThreadOptions {
  /** Called with each event's offset in the main file. */
  onProgress?: (offset: number) => void;
}

const SETTLE_MS = 30 * 60_000;

const FORMATS: Record<HostName, () => TranscriptFormat | Promise<TranscriptFormat>> = {
  claude: () => claude,
  codex: async () => (await import("../codex/transcript/format.ts")).format,
};

/** The host that wrote a transcript, by its first row. */
export function hostOfTranscript(path: string): HostName {
  const head = statIfExists(path)?.isFile ? textBetween(path, 0, 200) : "";
  return HOST_NAMES.findLast((name) => head.includes(HOSTS[name].transcriptMark)) ?? DEFAULT_HOST;
}

/** Visits what is new since `cursor`, agents' events included, in time order. Undefined: there is no transcript. */
export async function readEvents(
  path: string,
  cursor: Cursor | undefined,
  visit: (event: TranscriptEvent) => void,
  options?: ReadOptions,
): Promise<Cursor | undefined> {
  const events = await streamEvents(path, cursor, options);
  for (let next = events.next();; next = events.next()) {
    if (next.done) return next.value;
    visit(next.value);
  }
}

/** `readEvents` for a caller that must wait between events. */
export async function streamEvents(
  path: string,
  cursor?: Cursor,
  options?: ReadOptions,
): Promise<Generator<TranscriptEvent, Cursor | undefined>> {
  return eventsOf(await FORMATS[hostOfTranscript(path)](), path, cursor, options);
}

function* eventsOf(
  format: TranscriptFormat,
  path: string,
  cursor?: Cursor,
  { onProgress, ...options }: ReadOptions = {},
): Generator<TranscriptEvent, Cursor | undefined> {
  const info = statIfExists(path);
  if (!info?.isFile) return undefined;
  const part = format.partOf?.(path);
  const main = resume(path, info.size, part === cursor?.part ? cursor?.main : undefined);
  const agents = format.agentFiles(main, cursor?.agents ?? {}).flatMap((file) => agentThread(file, cursor) ?? []);
  const unread = [main, ...agents].filter(({ position, size }) => position.offset < size);
  for (const event of inTimeOrder(unread.map((thread) => format.threadEvents(thread, options)))) {
    if (event.type === "delegation") event.recorded = agents.some(({ agent }) => agent === event.id);
    yield event;
    onProgress?.(main.position.offset);
  }
  const next: Cursor = {
    ...(cursor?.settled && { settled: cursor.settled }),
    main: main.position,
    ...(part && { part }),
  };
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
  const ids = [fingerprint(callId), UNNAMED_CALL];
  return [main, ...Object.values(agents)].some(({ open }) => open?.some(([id]) => ids.includes(id)));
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

function agentThread(
  { agent, path }: AgentFile,
  cursor?: Cursor,
): Thread & { agent: string; modified: number } | undefined {
  const info = statIfExists(path);
  if (!info?.isFile) return undefined;
  const [position, modified] = [cursor?.agents?.[agent], info.mtime?.getTime() ?? Date.now()];
  if (!position && modified <= (cursor?.settled ?? -1)) return undefined;
  return { skipUntil: position ? undefined : cursor?.settled, ...resume(path, info.size, position), agent, modified };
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
