/** The first and the last line, counted from 1. */
export type LineRange = [number, number];

export type Happening =
  /** Words that start or join a turn: typed by the user, sent by a peer such as a teammate, or the host's own. */
  | { type: "prompt"; text: string; from: "user" | "peer" | "host" }
  | Answer
  /** The model's own words. */
  | { type: "text"; text: string }
  /** Input, output and cache creation. A message's events add up to its total, however many rows repeat it. */
  | { type: "usage"; tokens: number }
  /** A file shown to the model, whole unless `lines` says otherwise. */
  | { type: "read"; path: string; lines?: LineRange; text?: string }
  /** Matching lines as grep prints them. `path` is the file or folder that was searched. */
  | { type: "search"; output: string; path: string; cwd: string }
  | Edit
  /** An edit that the tool or the user turned down. */
  | { type: "failed-edit"; path: string }
  | Run
  /** An agent was started. `id` is the `agent` of its events; `recorded` says that its transcript was found. */
  | { type: "delegation"; id?: string; recorded?: boolean }
  /** Any other tool that answered. `foreign` marks one that can do or report anything, or a result that was lost. */
  | { type: "lookup"; name: string; input: string; output: string; foreign: boolean };

/** The user's reply to one question that the model put with a tool. */
export interface Answer {
  type: "answer";
  question: string;
  /** What was typed, or the chosen option with its description. */
  answer: string;
}

export interface Edit {
  type: "edit";
  path: string;
  /** The text that was replaced, where known, and the text put in its place. */
  removed?: string;
  added: string;
  /** Whether `added` is the whole file. */
  whole: boolean;
  /** The whole file before and after, where known. A new file was "" before. */
  before?: string;
  after?: string;
}

export interface Run {
  type: "run";
  command: string;
  /** Both streams; of long output, the head and the tail. */
  output: string;
  cwd: string;
  /** `background`: no outcome is known. A second event follows if the host reports one. */
  status: "ok" | "failed" | "interrupted" | "background";
  /** Set on that second event: when the command began. */
  started?: number;
  /** The user ran it, not the model. */
  byUser?: true;
  /** No shell ran it: it stands for an editing tool's deletion or move of a file. */
  byEditor?: true;
  /** What the host itself recognised the command to have done. */
  git?: ("commit" | "push")[];
}

/** `time` is in milliseconds. `agent` is absent on the main thread. Paths are absolute, with forward slashes. */
export type TranscriptEvent = Happening & { time: number; agent?: string };
