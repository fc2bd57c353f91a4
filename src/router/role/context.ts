import type { Level } from "../../mode/levels.ts";
import { includesAny } from "../includes_any.ts";
import type { WorkType } from "../kind.ts";

/** What a prompt is to the work in hand. */
export type Role = "new" | "follow-up" | "complaint" | "approval" | "aside";

export interface MissionContext {
  /** The router's level, as prompts and the work have raised it; not history's or the user's. */
  level: Level;
  work: WorkType;
  /** Of its prompts and of the files that it edited. */
  topic: readonly number[];
  /** How many prompts it has had, without asides and approvals. */
  turns: number;
  /** It has changed source. */
  edited: boolean;
  /** It has made a commit, and changed no source since. */
  committed: boolean;
  /** The user's last prompt, asides apart, was an approval. */
  approved?: boolean;
}

/** What came before a prompt: plain data, with no earlier prompt's text. */
export interface PromptContext {
  /** The latest mission. It outlasts asides, approvals and a provisional end. */
  mission?: MissionContext;
  /** Absent at a conversation's first prompt. */
  lastTurn?: {
    /** How many source files it changed. */
    edited: number;
    /** The model's last words. Absent after an interrupt, and while the turn still runs. */
    message?: string;
    /** They were a question of one of Kasidit's commands. */
    commandAsked?: boolean;
  };
  repeatsLastPrompt?: boolean;
  minutesIdle?: number;
}

const QUESTION_REACH = 200;
const QUESTION_MARKS = ["?", "ไหม", "มั้ย", "ไหน", "หรือเปล่า"];

/** Whether the model's last message ends on a question or an offer. */
export function wasAsked({ lastTurn }: PromptContext): boolean {
  const ending = lastTurn?.message?.slice(-QUESTION_REACH) ?? "";
  return includesAny(ending, QUESTION_MARKS);
}
