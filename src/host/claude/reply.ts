import { clip } from "../../store/text.ts";
import type { HookEvent } from "../events.ts";
import type { Reply } from "../reply.ts";

/** The host cuts a hook's context to a preview from 10,000 characters on. */
const MAX_OUTPUT = 9900;
/** What a hook may plan to send the model, leaving room for notices and JSON escapes. */
const CONTEXT_BUDGET = 8800;

export function roomAfter(context: string): number {
  return CONTEXT_BUDGET - context.length;
}

/** The JSON that the host expects, within its size limit; empty where there is nothing to say. */
export function formatReply(event: HookEvent, reply: Reply): string {
  // At a stop, the host takes any context for the model as an order to go on.
  const parts = {
    context: (event.type === "stop" ? reply.sendBack : reply.context?.join("\n\n")) ?? "",
    notice: reply.notices?.join("\n") ?? "",
    answer: reply.answer ?? "",
  };
  const render = (): string => JSON.stringify(payloadOf(event, parts, reply.denial));
  for (const part of ["notice", "answer", "context"] as const) {
    const excess = render().length - MAX_OUTPUT;
    if (excess > 0 && parts[part]) parts[part] = clip(parts[part], Math.max(200, parts[part].length - excess));
  }
  return render().replace(/^\{\}$/, "");
}

function payloadOf(event: HookEvent, parts: Record<"context" | "notice" | "answer", string>, denial?: string): object {
  const specific = (fields: object): object => ({ hookSpecificOutput: { hookEventName: event.name, ...fields } });
  // The client puts a blocked prompt back in the input box, unless it is a command. Stopping leaves the box empty.
  if (parts.answer && event.type === "prompt" && event.prompt.type === "words") {
    return { continue: false, stopReason: parts.answer };
  }
  if (parts.answer) return { decision: "block", reason: parts.answer, ...specific({ suppressOriginalPrompt: true }) };
  return {
    systemMessage: parts.notice || undefined,
    ...(parts.context && specific({ additionalContext: parts.context })),
    ...(denial && specific({ permissionDecision: "deny", permissionDecisionReason: denial })),
  };
}
