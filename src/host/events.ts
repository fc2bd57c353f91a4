import { isObject, type JsonObject, parseObject, stringOf } from "../store/json.ts";
import { parsePrompt, type Prompt } from "./prompt.ts";

interface Common {
  /** The host's name for the event, which a reply must repeat. */
  name: string;
  sessionId: string;
  promptId?: string;
  transcriptPath: string;
  cwd?: string;
  /** The main agent's model, where the event names it. */
  model?: string;
}

export interface Stop {
  lastMessage?: string;
  wasSentBack: boolean;
  runningAgents: string[];
  backgroundWork: boolean;
  /** The prompts that the host will send by itself, on a schedule. */
  scheduled: string[];
}

/** What the model's context holds when a session starts. */
export type StartContext = "new" | "cleared" | "kept" | "compacted";

type Details =
  | { type: "session-start"; context: StartContext }
  | { type: "session-end"; resumable: boolean }
  | { type: "prompt"; prompt: Prompt }
  | ({ type: "stop" } & Stop)
  | { type: "agent-call"; callId: string; brief: string }
  | { type: "shell-call"; callId: string; command: string }
  | { type: "agent-call-failed"; callId: string }
  | { type: "agent-start"; agentId: string }
  | { type: "agent-stop"; agentId: string };

export type HookEvent<Type extends Details["type"] = Details["type"]> = Common & Extract<Details, { type: Type }>;

export const SHELL_TOOL = "Bash";
export const AGENT_TOOLS = ["Agent", "Task"];
/** Fired inside an agent, these say nothing of the user's conversation. */
const MAIN_THREAD_EVENTS = ["SessionStart", "SessionEnd", "UserPromptSubmit", "Stop"];
const CONTEXTS = new Map<string, StartContext>([["resume", "kept"], ["fork", "kept"], ["compact", "compacted"], [
  "clear",
  "cleared",
]]);
const AGENT_TASKS = ["subagent", "workflow"];

/** The event in a hook's payload, or undefined for one that Kasidit has no use for. */
export function parseEvent(text: string): HookEvent | undefined {
  const payload = parseObject(text.trim());
  const [name, sessionId] = [stringOf(payload?.hook_event_name), stringOf(payload?.session_id)];
  if (!payload || !name || !sessionId) {
    throw new Error("stdin holds no JSON object with hook_event_name and session_id");
  }
  if (payload.agent_id && MAIN_THREAD_EVENTS.includes(name)) return undefined;
  const details = detailsOf(name, payload);
  return details && {
    ...details,
    name,
    sessionId,
    promptId: stringOf(payload.prompt_id),
    transcriptPath: stringOf(payload.transcript_path) ?? "",
    cwd: stringOf(payload.cwd),
    model: payload.agent_id ? undefined : stringOf(payload.model),
  };
}

/** What the host gives the status line command. */
export function parseStatusInput(text: string): { sessionId?: string; folder?: string } {
  const payload = parseObject(text.trim()) ?? {};
  const workspace = isObject(payload.workspace) ? payload.workspace : {};
  return { sessionId: stringOf(payload.session_id), folder: stringOf(workspace.project_dir) ?? stringOf(payload.cwd) };
}

function detailsOf(name: string, payload: JsonObject): Details | undefined {
  const field = (key: string): string => stringOf(payload[key]) ?? "";
  const callsAgent = AGENT_TOOLS.includes(field("tool_name"));
  switch (name) {
    case "SessionStart":
      return { type: "session-start", context: CONTEXTS.get(field("source")) ?? "new" };
    case "SessionEnd":
      return { type: "session-end", resumable: payload.reason !== "clear" };
    case "UserPromptSubmit":
      return { type: "prompt", prompt: parsePrompt(field("prompt"), stringOf(payload.source)) };
    case "Stop":
      return stopDetails(payload);
    case "PreToolUse": {
      const [callId, input] = [field("tool_use_id"), isObject(payload.tool_input) ? payload.tool_input : {}];
      if (field("tool_name") === SHELL_TOOL) {
        return { type: "shell-call", callId, command: stringOf(input.command) ?? "" };
      }
      return callsAgent ? { type: "agent-call", callId, brief: stringOf(input.prompt) ?? "" } : undefined;
    }
    case "PostToolUseFailure":
      return callsAgent ? { type: "agent-call-failed", callId: field("tool_use_id") } : undefined;
    case "SubagentStart":
      return { type: "agent-start", agentId: field("agent_id") };
    case "SubagentStop":
      return { type: "agent-stop", agentId: field("agent_id") };
  }
}

function stopDetails(payload: JsonObject): Details {
  const tasks = [payload.background_tasks].flat().filter(isObject);
  return {
    type: "stop",
    lastMessage: stringOf(payload.last_assistant_message),
    wasSentBack: payload.stop_hook_active === true,
    runningAgents: tasks.filter((task) => AGENT_TASKS.includes(stringOf(task.type) ?? "")).map((task) =>
      stringOf(task.id) ?? ""
    ),
    backgroundWork: tasks.length > 0,
    scheduled: [payload.session_crons].flat().filter(isObject).flatMap(({ prompt }) => stringOf(prompt) ?? []),
  };
}
