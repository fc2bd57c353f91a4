import type { Registration } from "../setup/setup.ts";

const AGENT_CALLS = "Agent|Task";

/** Every entry that Kasidit needs in Claude Code's settings. None matches an ordinary tool call. */
export const REGISTRATIONS: Registration[] = [
  { event: "SessionStart", hooks: ["session", "drift-check", "update-check"] },
  { event: "UserPromptSubmit", hooks: ["route", "log"] },
  { event: "Stop", hooks: ["verify", "record"] },
  { event: "SessionEnd", hooks: ["record"] },
  { event: "PreToolUse", hooks: ["agents"], matcher: AGENT_CALLS },
  { event: "PreToolUse", hooks: ["gate"], matcher: "Bash", filter: "Bash(git *commit*)", enables: "the commit gate" },
  {
    event: "PreToolUse",
    hooks: ["gate"],
    matcher: "PowerShell",
    filter: "PowerShell(git *commit*)",
    enables: "the commit gate in PowerShell",
  },
  { event: "PostToolUseFailure", hooks: ["agents"], matcher: AGENT_CALLS },
  { event: "SubagentStart", hooks: ["agents"] },
  { event: "SubagentStop", hooks: ["agents"] },
];
