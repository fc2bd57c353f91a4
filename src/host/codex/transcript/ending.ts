import { statIfExists } from "../../../store/files.ts";
import type { Ending } from "../../interface.ts";
import { linesOf, WINDOWS } from "../../transcript/lines.ts";
import { agentFile } from "./files.ts";
import { kindOf, parseRow, type Row, wordsOf } from "./rows.ts";

/** The host withdraws no prompt, and every event names the model. */
export function readEnding(path: string): Ending | undefined {
  if (!statIfExists(path)?.isFile) return undefined;
  const row = lastRow(path, ["AgentMessage", "agent_message"]);
  return { message: row && wordsOf(row), answeredAt: Infinity };
}

/** An agent that was interrupted, or whose request failed, fires no event. Its own file tells. */
export function stillRunning(path: string, agents: string[]): string[] {
  return agents.filter((agent) => {
    const file = agentFile(path, agent);
    const type = file && lastRow(file, ["task_started", "task_complete", "turn_aborted"])?.payload.type;
    return file && (type ?? "task_started") === "task_started";
  });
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
