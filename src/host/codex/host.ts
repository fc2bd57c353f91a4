import { stringOf } from "../../store/json.ts";
import type { HookEvent } from "../events.ts";
import type { Host } from "../interface.ts";
import { parsePayload } from "../payload.ts";
import { parsePrompt } from "./prompt.ts";
import { formatReply, roomAfter } from "./reply.ts";
import { conversationOf, partOf } from "./transcript/files.ts";

export const host: Host = {
  name: "codex",
  parseEvent,
  parsePrompt,
  formatReply,
  roomAfter,
  readEnding: async (path) => (await import("./transcript/ending.ts")).readEnding(path),
  stillRunning: async (path, agents) => (await import("./transcript/ending.ts")).stillRunning(path, agents),
};

function parseEvent(text: string): HookEvent | undefined {
  const event = parsePayload(text, (name, { prompt, tool_name: tool, tool_use_id: callId }) => {
    if (name === "UserPromptSubmit") return { type: "prompt", prompt: parsePrompt(stringOf(prompt) ?? "") };
    // The tool's name has its namespace before it. Its `message` is encrypted by the provider, so there is no brief.
    const startsAgent = name === "PreToolUse" && stringOf(tool)?.endsWith("spawn_agent");
    return startsAgent ? { type: "agent-call", callId: stringOf(callId) ?? "" } : undefined;
  });
  if (event?.type === "session-start" && event.context === "kept" && partOf(event.transcriptPath)) {
    return { ...event, context: "rewound" };
  }
  // The host has no filter on a command's text, and only the commit gate asks for shell calls.
  if (event?.type === "shell-call" && !event.command.includes("commit")) return undefined;
  // Inside an agent, a payload names the agent's own transcript.
  return event && { ...event, transcriptPath: conversationOf(event.transcriptPath, event.sessionId) };
}
