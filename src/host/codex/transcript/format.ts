import { statIfExists } from "../../../store/files.ts";
import { objectOf } from "../../../store/json.ts";
import type { AgentFile, Position, Thread, TranscriptFormat } from "../../transcript/format.ts";
import { linesOf } from "../../transcript/lines.ts";
import { agentFile, partOf } from "./files.ts";
import { AGENT_ITEMS, agentsStarted } from "./items.ts";
import { kindOf, parseRow } from "./rows.ts";
import { threadEvents } from "./thread.ts";

export const format: TranscriptFormat = { threadEvents, agentFiles, partOf };

/** Every thread's file lies among all others, so agents are found by the rows that start them, to any depth. */
function agentFiles(main: Thread, known: Record<string, Position>): AgentFile[] {
  const agents = new Set([...Object.keys(known), ...agentsNamed(main.path, main.position.offset)]);
  const files: AgentFile[] = [];
  for (const agent of agents) {
    const path = main.path.includes(agent) ? undefined : agentFile(main.path, agent);
    if (!path) continue;
    files.push({ agent, path });
    for (const inner of agentsNamed(path, known[agent]?.offset ?? 0)) agents.add(inner);
  }
  return files;
}

function* agentsNamed(path: string, offset: number): Generator<string> {
  for (const line of linesOf(path, offset, statIfExists(path)?.size ?? 0)) {
    if (AGENT_ITEMS.includes(kindOf(line))) yield* agentsStarted(objectOf(parseRow(line)?.payload.item));
  }
}
