import { isObject, type JsonObject, parseObject, stringOf } from "../store/json.ts";
import type { Details, HookEvent, StartContext } from "./events.ts";

const SHELL_TOOLS = ["Bash", "PowerShell"];
/** Fired inside an agent, these say nothing of the user's conversation. */
const MAIN_THREAD_EVENTS = ["SessionStart", "SessionEnd", "UserPromptSubmit", "Stop"];
const CONTEXTS = new Map<string, StartContext>([
  ["resume", "kept"],
  ["fork", "kept"],
  ["compact", "compacted"],
  ["clear", "cleared"],
]);

/** Reads the payloads that Claude Code and Codex shape alike. `ownDetails` reads those in which a host differs. */
export function parsePayload(
  text: string,
  ownDetails: (name: string, payload: JsonObject) => Details | undefined,
): HookEvent | undefined {
  const payload = parseObject(text.trim());
  const [name, sessionId] = [stringOf(payload?.hook_event_name), stringOf(payload?.session_id)];
  if (!payload || !name || !sessionId) {
    throw new Error("stdin holds no JSON object with hook_event_name and session_id");
  }
  if (payload.agent_id && MAIN_THREAD_EVENTS.includes(name)) return undefined;
  const details = ownDetails(name, payload) ?? sharedDetails(name, payload);
  return details && {
    name,
    sessionId,
    promptId: stringOf(payload.prompt_id ?? payload.turn_id),
    transcriptPath: stringOf(payload.transcript_path) ?? "",
    cwd: stringOf(payload.cwd),
    model: payload.agent_id ? undefined : stringOf(payload.model),
    ...details,
  };
}

export function toolInput(payload: JsonObject): JsonObject {
  return isObject(payload.tool_input) ? payload.tool_input : {};
}

function sharedDetails(name: string, payload: JsonObject): Details | undefined {
  const field = (key: string): string => stringOf(payload[key]) ?? "";
  switch (name) {
    case "SessionStart":
      return { type: "session-start", context: CONTEXTS.get(field("source")) ?? "new" };
    case "SessionEnd":
      return { type: "session-end", resumable: payload.reason !== "clear" };
    case "Stop":
      return { type: "stop", ...stopWords(payload), backgroundWork: false, scheduled: [] };
    case "PreToolUse":
      if (!SHELL_TOOLS.includes(field("tool_name"))) return undefined;
      return { type: "shell-call", callId: field("tool_use_id"), command: stringOf(toolInput(payload).command) ?? "" };
    case "SubagentStart":
      return { type: "agent-start", agentId: field("agent_id"), agentType: field("agent_type") };
    case "SubagentStop":
      return { type: "agent-stop", agentId: field("agent_id") };
  }
}

export function stopWords(payload: JsonObject): { lastMessage?: string; wasSentBack: boolean } {
  return { lastMessage: stringOf(payload.last_assistant_message), wasSentBack: payload.stop_hook_active === true };
}
