import type { Prompt } from "./prompt.ts";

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
  /** Absent where the host does not say. */
  runningAgents?: string[];
  backgroundWork: boolean;
  /** The prompts that the host will send by itself, on a schedule. */
  scheduled: string[];
}

/** What the model's context holds when a session starts. */
export type StartContext = "new" | "cleared" | "kept" | "rewound" | "compacted";

export type Details =
  | { type: "session-start"; context: StartContext }
  | { type: "session-end"; resumable: boolean }
  | { type: "prompt"; prompt: Prompt }
  | ({ type: "stop" } & Stop)
  /** `brief` is absent where the host hides it from hooks. */
  | { type: "agent-call"; callId: string; brief?: string }
  | { type: "shell-call"; callId: string; command: string }
  | { type: "agent-call-failed"; callId: string }
  | { type: "agent-start"; agentId: string; agentType?: string }
  | { type: "agent-stop"; agentId: string };

export type HookEvent<Type extends Details["type"] = Details["type"]> = Common & Extract<Details, { type: Type }>;
