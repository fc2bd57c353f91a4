import type { TranscriptEvent } from "./events.ts";

/** How one host writes a conversation. `read.ts` does the rest: cursors, agents, the order of events. */
export interface TranscriptFormat {
  /** The new events of one file. Moves `thread.position` along. */
  threadEvents(thread: Thread, options: ThreadOptions): Generator<TranscriptEvent>;
  /** The files of the agents that may have written since `main.position`. `known` were at work at the last read. */
  agentFiles(main: Thread, known: Record<string, Position>): AgentFile[];
  /** Tells a conversation's files apart, where it may go on in a new one. */
  partOf?(path: string): string | undefined;
}

export interface AgentFile {
  agent: string;
  path: string;
}

export interface ThreadOptions {
  /** Only `text` and `usage` events; tool results are not even parsed. Keep it the same for one cursor. */
  speechOnly?: boolean;
  /** Also the commands that have no result yet, as if it were lost. The cursor is then good for `isOpenCall` only. */
  withOpenCalls?: boolean;
}

/** Stands in `Position.open` for a call whose id the transcript does not give. */
export const UNNAMED_CALL = "";

/** How far one file has been read. */
export interface Position {
  offset: number;
  /** Of the latest message; absent until one is found. */
  time?: number;
  /** The fingerprint of the model's latest message, and the tokens already counted for it. */
  message?: [string, number];
  /** Calls without an outcome: the id's fingerprint, the row's offset, and whether it runs in the background. */
  open?: [string, number, boolean][];
}

export interface Thread {
  path: string;
  size: number;
  agent?: string;
  position: Position;
  /** Rows up to this time were delivered by an earlier read. */
  skipUntil?: number;
}
