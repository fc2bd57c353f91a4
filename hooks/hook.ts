import type { HookEvent } from "../src/host/events.ts";
import type { Host } from "../src/host/interface.ts";
import type { Reply } from "../src/host/reply.ts";
import type { Conversation } from "../src/session/conversation.ts";

/** Gathers what an event needs, has the core decide, and applies that. An event that is not its own gets no reply. */
export type Hook = (event: HookEvent, conversation: Conversation, host: Host) => Reply | Promise<Reply>;
