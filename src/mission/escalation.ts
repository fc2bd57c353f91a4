import type { Prompt, SlashCommand } from "../host/prompt.ts";
import type { Level } from "../mode/levels.ts";
import type { WorkType } from "../router/kind.ts";

export interface Escalation {
  level: Level;
  until: "the command completes" | "the mission ends";
  /** The kind of work, where the command itself says; else its arguments do. */
  work?: WorkType;
}

const COMPLETES = "the command completes";
const MISSION_ENDS = "the mission ends";

const ESCALATIONS: Record<string, Escalation> = {
  "kasi-init": { level: "full", until: COMPLETES, work: "docs" },
  "kasi-scaffold": { level: "full", until: COMPLETES, work: "docs" },
  "kasi-docs": { level: "full", until: COMPLETES, work: "docs" },
  "kasi-multi": { level: "full", until: COMPLETES },
  "kasi-cascade": { level: "full", until: COMPLETES },
  "kasi-review": { level: "full", until: MISSION_ENDS, work: "review" },
  "kasi-fix": { level: "full", until: MISSION_ENDS, work: "fix" },
  "kasi-ui": { level: "full", until: MISSION_ENDS, work: "ui" },
  "kasi-security": { level: "ultra", until: MISSION_ENDS, work: "security" },
  "kasi-promote": { level: "lite", until: COMPLETES },
  "kasi-pull": { level: "lite", until: COMPLETES },
};

export function escalationFor(command: string): Escalation | undefined {
  return Object.hasOwn(ESCALATIONS, command) ? ESCALATIONS[command] : undefined;
}

export function isOwnCommand(prompt: Prompt): prompt is SlashCommand {
  return prompt.type === "command" && /^kasi(?:-|$)/.test(prompt.name);
}
