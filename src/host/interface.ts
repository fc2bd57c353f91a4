import type { HookEvent } from "./events.ts";
import type { HostName } from "./hosts.ts";
import type { Prompt } from "./prompt.ts";
import type { Reply } from "./reply.ts";

/** A program that runs the model and starts Kasidit's hooks. Its transcripts have `transcript/format.ts`. */
export interface Host {
  name: HostName;
  /** The event in a hook's payload, or undefined for one that Kasidit has no use for. */
  parseEvent(payload: string): HookEvent | undefined;
  /** Finds what the user typed, without what an editor or the host put around it. */
  parsePrompt(raw: string): Prompt;
  /** What the hook prints: in the host's words, within its size limit, and empty where there is nothing to say. */
  formatReply(event: HookEvent, reply: Reply): string;
  /** How many more characters, of any script, a reply can send the model after `context`. */
  roomAfter(context: string): number;
  /** Undefined where there is no transcript. */
  readEnding(transcript: string): Promise<Ending | undefined>;
  /** Whether the conversation was taken back to an earlier point after `offset`, where no event says so. */
  wasRewound?(transcript: string, offset: number): Promise<boolean>;
  /** Those of `agents` that are at work, where an agent can end without an event. */
  stillRunning?(transcript: string, agents: string[]): Promise<string[]>;
  /** For a stop that does not name the model. */
  lastModel?(transcript: string): Promise<string | undefined>;
  /** At a session's start: sets `OUTER_SESSIONS` for the model's shell, where the host lets a hook do that. */
  markOuterSessions?(): void;
  /** What the host gives a status line command, if it has one. */
  parseStatusInput?(text: string): { sessionId?: string; folder?: string };
}

/** How a transcript ends, as a prompt finds it. */
export interface Ending {
  /** The model's last words. */
  message?: string;
  /** When the model last wrote anything, or the user last interrupted it with the prompt left standing. */
  answeredAt: number;
  /** The name of the model that the user has chosen since. */
  chosenModel?: string;
}
