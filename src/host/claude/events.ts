import { isObject, type JsonObject, parseObject, stringOf } from "../../store/json.ts";
import type { Details, HookEvent } from "../events.ts";
import { parsePayload, stopWords, toolInput } from "../payload.ts";
import { parsePrompt } from "./prompt.ts";

const AGENT_TOOLS = ["Agent", "Task"];
const AGENT_TASKS = ["subagent", "workflow"];

export function parseEvent(text: string): HookEvent | undefined {
  return parsePayload(text, detailsOf);
}

export function parseStatusInput(text: string): { sessionId?: string; folder?: string } {
  const payload = parseObject(text.trim()) ?? {};
  const workspace = isObject(payload.workspace) ? payload.workspace : {};
  return { sessionId: stringOf(payload.session_id), folder: stringOf(workspace.project_dir) ?? stringOf(payload.cwd) };
}

function detailsOf(name: string, payload: JsonObject): Details | undefined {
  const field = (key: string): string => stringOf(payload[key]) ?? "";
  if (name === "UserPromptSubmit") {
    return { type: "prompt", prompt: parsePrompt(field("prompt"), stringOf(payload.source)) };
  }
  if (name === "Stop") return stopDetails(payload);
  if (!AGENT_TOOLS.includes(field("tool_name"))) return undefined;
  const callId = field("tool_use_id");
  if (name === "PreToolUse") return { type: "agent-call", callId, brief: stringOf(toolInput(payload).prompt) ?? "" };
  return name === "PostToolUseFailure" ? { type: "agent-call-failed", callId } : undefined;
}

function stopDetails(payload: JsonObject): Details {
  const tasks = [payload.background_tasks].flat().filter(isObject);
  return {
    type: "stop",
    ...stopWords(payload),
    runningAgents: tasks.filter((task) => AGENT_TASKS.includes(stringOf(task.type) ?? "")).map((task) =>
      stringOf(task.id) ?? ""
    ),
    backgroundWork: tasks.length > 0,
    scheduled: [payload.session_crons].flat().filter(isObject).flatMap(({ prompt }) => stringOf(prompt) ?? []),
  };
}
