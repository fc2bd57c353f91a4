import type { Scope, Stack, WorkType } from "../router/kind.ts";
import type { MissionLevel } from "./record.ts";

/** A request as the classifier saw it. */
export interface Classified {
  work: WorkType;
  scope: Scope;
  stack?: Stack;
  level: MissionLevel;
}

export interface Advice {
  /** `ultra` is only ever recommended. */
  level: MissionLevel;
  /** For the routing line: `history=4/5 avg_turns=2.4`. */
  tag: string;
  /** A line for the user, where history changed the level. */
  note?: string;
}

export const LOW_HISTORY = "[unsure, low-history]";
