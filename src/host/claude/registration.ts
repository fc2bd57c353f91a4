export interface Registration {
  event: string;
  /** The hooks that one process runs, in order: `kasidit hook NAME...`. */
  hooks: string[];
  matcher?: string;
  /** The host starts the hook only for the calls that this permission rule matches. */
  filter?: string;
  /** What goes without it. Release 1.0 did not register such an entry, and all else works where it is missing. */
  enables?: string;
}

const AGENT_CALLS = "Agent|Task";

/** Every entry that Kasidit needs in Claude Code's settings. None matches an ordinary tool call. */
export const REGISTRATIONS: Registration[] = [
  { event: "SessionStart", hooks: ["session", "drift-check", "update-check"] },
  { event: "UserPromptSubmit", hooks: ["route", "log"] },
  { event: "Stop", hooks: ["verify", "record"] },
  { event: "SessionEnd", hooks: ["record"] },
  { event: "PreToolUse", hooks: ["agents"], matcher: AGENT_CALLS },
  { event: "PreToolUse", hooks: ["gate"], matcher: "Bash", filter: "Bash(git *commit*)", enables: "the commit gate" },
  { event: "PostToolUseFailure", hooks: ["agents"], matcher: AGENT_CALLS },
  { event: "SubagentStart", hooks: ["agents"] },
  { event: "SubagentStop", hooks: ["agents"] },
];
