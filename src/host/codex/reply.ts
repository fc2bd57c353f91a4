import type { HookEvent } from "../events.ts";
import { spellCommands } from "../hosts.ts";
import type { Reply } from "../reply.ts";

/** The host cuts the middle out of a text of more than 10,000 bytes. */
const MAX_BYTES = 10_000;
const ELLIPSIS = "…";
const encoder = new TextEncoder();

/** A Thai or Chinese letter takes three bytes. Some are kept for the blank lines between texts. */
export function roomAfter(context: string): number {
  return Math.floor((MAX_BYTES - 10 - sizeOf(context)) / 3);
}

/** One field that the event does not take voids the whole reply, so each gets only its own. */
export function formatReply(event: HookEvent, reply: Reply): string {
  if (event.type === "session-end") return "";
  if (reply.answer) return JSON.stringify({ continue: false, stopReason: worded(reply.answer) });
  const payload = { systemMessage: worded(reply.notices?.join("\n")), ...forModel(event, reply) };
  return JSON.stringify(payload).replace(/^\{\}$/, "");
}

function forModel(event: HookEvent, { sendBack, denial, context }: Reply): object {
  const specific = (fields: object): object => ({ hookSpecificOutput: { hookEventName: event.name, ...fields } });
  if (event.type === "stop") return sendBack ? { decision: "block", reason: worded(sendBack) } : {};
  if (denial) return specific({ permissionDecision: "deny", permissionDecisionReason: worded(denial) });
  const additionalContext = worded(context?.join("\n\n"));
  return additionalContext && event.type !== "agent-stop" ? specific({ additionalContext }) : {};
}

function worded(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const spelled = spellCommands(text, "codex");
  if (sizeOf(spelled) <= MAX_BYTES) return spelled;
  const { read } = encoder.encodeInto(spelled, new Uint8Array(MAX_BYTES - sizeOf(ELLIPSIS)));
  return spelled.slice(0, read) + ELLIPSIS;
}

function sizeOf(text: string): number {
  return encoder.encode(text).length;
}
