import { statIfExists } from "../../../store/files.ts";
import type { Ending } from "../../interface.ts";
import { linesOf, WINDOWS } from "../../transcript/lines.ts";
import { kindOf, parseRow, type Row, wordsOf } from "./rows.ts";

/** The host withdraws no prompt, and every event names the model. */
export function readEnding(path: string): Ending | undefined {
  if (!statIfExists(path)?.isFile) return undefined;
  const row = lastRow(path, ["AgentMessage", "agent_message"]);
  return { message: row && wordsOf(row), answeredAt: Infinity };
}

export function wasRewound(path: string, offset: number): boolean {
  for (const line of linesOf(path, offset, statIfExists(path)?.size ?? 0)) {
    if (kindOf(line) === "thread_rolled_back") return true;
  }
  return false;
}

export function lastRow(path: string, kinds: string[]): Row | undefined {
  const size = statIfExists(path)?.size ?? 0;
  for (const window of WINDOWS) {
    let last: Row | undefined;
    for (const line of linesOf(path, Math.max(0, size - window), size)) {
      if (kinds.includes(kindOf(line))) last = parseRow(line) ?? last;
    }
    if (last || window >= size) return last;
  }
  return undefined;
}
