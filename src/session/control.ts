import type { Prompt } from "../host/prompt.ts";
import { messageOf } from "../store/errors.ts";
import type { Conversation } from "./conversation.ts";

/** Carries a command out and says what came of it. `args` is what the user typed after its name. */
type Answer = (conversation: Conversation, args: string) => string | Promise<string>;

/** The commands that the hook answers itself, with no model request. */
const ANSWERS = new Map<string, () => Promise<{ answer: Answer }>>([
  ["kasi", () => import("./answers/kasi.ts")],
  ["kasi-acknowledge", () => import("./answers/runbook.ts")],
  ["kasi-knowledge-list", async () => ({ answer: (await import("./answers/runbook.ts")).listing })],
  ["kasi-memory", () => import("./answers/memory.ts")],
  ["kasi-runbook", () => import("./answers/runbook.ts")],
  ["kasi-search", () => import("./answers/search.ts")],
  ["kasi-share", () => import("./answers/share.ts")],
  ["kasi-status", () => import("./answers/status.ts")],
  ["kasi-sync", () => import("./answers/sync.ts")],
]);

export interface Control {
  name: string;
  args: string;
}

export function parseControl(prompt: Prompt): Control | undefined {
  if (prompt.type === "words" && /^stop\s+kasidit[.!]?$/i.test(prompt.text)) return { name: "kasi", args: "off" };
  return prompt.type === "command" && ANSWERS.has(prompt.name) ? prompt : undefined;
}

/** A failure is an answer too: the model cannot help with it. */
export async function answerControl(conversation: Conversation, { name, args }: Control): Promise<string> {
  try {
    return await (await ANSWERS.get(name)!()).answer(conversation, args);
  } catch (error) {
    return `kasidit: ${messageOf(error)}`;
  }
}
