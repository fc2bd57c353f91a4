import type { Scope, Stack, Work } from "../router/kind.ts";
import { logFault } from "../store/error_log.ts";
import { statIfExists } from "../store/files.ts";
import { centerFile } from "../memory/paths.ts";
import type { MissionLevel } from "./tallies.ts";

/** A request as the classifier saw it. */
export interface Classified {
  work: Work;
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

/** The level that recorded missions speak for. The same records always give the same advice. */
export async function adviseLevel(center: string, request: Classified): Promise<Advice> {
  try {
    const store = statIfExists(centerFile(center, "missions"));
    if (store?.size) return await (await import("./advice.ts")).adviseFromStore(center, store, request);
  } catch (error) {
    logFault(center, "the history", error);
  }
  return { level: request.level, tag: LOW_HISTORY };
}
