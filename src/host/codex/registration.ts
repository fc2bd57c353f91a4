import type { Registration } from "../setup/setup.ts";

/** Every entry that Kasidit needs in Codex's `hooks.json`. */
export const REGISTRATIONS: Registration[] = [
  { event: "SessionStart", hooks: ["session", "drift-check", "update-check"] },
  { event: "UserPromptSubmit", hooks: ["route", "log"] },
  { event: "Stop", hooks: ["verify", "record"] },
  { event: "SessionEnd", hooks: ["record"] },
  { event: "PreToolUse", hooks: ["agents"], matcher: "spawn_agent$" },
  { event: "PreToolUse", hooks: ["gate"], matcher: "Bash" },
  { event: "SubagentStart", hooks: ["agents"] },
  { event: "SubagentStop", hooks: ["agents"] },
];
