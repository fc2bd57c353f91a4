import { mergeReplies } from "../src/host/reply.ts";
import { apply } from "../src/session/apply.ts";
import { decideAgentEvent } from "../src/session/core/agents.ts";
import type { Hook } from "./hook.ts";

export const hook: Hook = async (event, conversation) => {
  const isNewAgent = event.type === "agent-start" && !conversation.session.slots.running.includes(event.agentId);
  const reply = await apply(conversation, decideAgentEvent(conversation, event));
  if (!isNewAgent) return reply;
  return mergeReplies(reply, await (await import("../src/session/standing_rules.ts")).briefAgent(conversation));
};
