// How a host calls a stored command, for trying one without it.
import { join } from "pathe";
import { type JsonObject, parseObject, stringOf } from "../../store/json.ts";
import { HOSTS } from "../hosts.ts";
import type { HookCommand } from "./commands.ts";
import type { Setup } from "./setup.ts";

export const PROMPT_EVENT = "UserPromptSubmit";
export const SAMPLE_PROMPT = "fix the off-by-one error in the pagination";

const AGENT = { agent_id: "sample", agent_type: "general-purpose" };
const FIELDS: Record<string, JsonObject> = {
  SessionStart: { source: "startup" },
  [PROMPT_EVENT]: { prompt: SAMPLE_PROMPT },
  Stop: { stop_hook_active: false, last_assistant_message: "ok" },
  SessionEnd: { reason: "other" },
  SubagentStart: AGENT,
  SubagentStop: { ...AGENT, stop_hook_active: false },
};

/** A call that takes `folder` for the project and the config folder, and so reads and writes none of the user's. */
export function sampleCall(
  setup: Setup,
  { command, args }: HookCommand,
  event: string,
  folder: string,
): { program: string; args: string[]; env: Record<string, string>; stdin: string } {
  const common = { session_id: crypto.randomUUID(), transcript_path: join(folder, "none.jsonl"), cwd: folder };
  const variables = Object.values(HOSTS).flatMap(({ folderVariable, projectVariable, sessionVariable }) => [
    [folderVariable, folder],
    [sessionVariable, ""],
    ...(projectVariable ? [[projectVariable, folder]] : []),
  ]);
  // Every Windows has PowerShell, and each stored command is written to suit it.
  const [shell, ...flags] = Deno.build.os === "windows" ? ["powershell", "-NoProfile", "-Command"] : ["/bin/sh", "-c"];
  return {
    ...(args ? { program: command, args } : { program: shell as string, args: [...flags, command] }),
    env: Object.fromEntries(variables),
    stdin: JSON.stringify({ ...common, hook_event_name: event, ...FIELDS[event], ...setup.sampleFields(event) }),
  };
}

/** What the user would see of a hook's output. */
export function noticeIn(stdout: string): string | undefined {
  return stringOf(parseObject(stdout)?.systemMessage);
}
