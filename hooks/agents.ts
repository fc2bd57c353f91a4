import { apply } from "../src/session/apply.ts";
import { decideAgentEvent } from "../src/session/core/agents.ts";
import type { Hook } from "./hook.ts";

export const hook: Hook = (event, conversation) => apply(conversation, decideAgentEvent(conversation, event));
