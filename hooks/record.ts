import { apply, catchUp, catchUpToRecord } from "../src/session/apply.ts";
import { settingsOf } from "../src/session/conversation.ts";
import { change } from "../src/session/core/decision.ts";
import { decideEnd } from "../src/session/core/finish.ts";
import type { Hook } from "./hook.ts";

export const hook: Hook = async (event, conversation) => {
  if (event.type === "session-end") {
    // The host shows nothing that a hook prints at this point.
    await catchUpToRecord(conversation);
    const reply = await apply(conversation, decideEnd(conversation, event));
    if (!event.resumable) (await import("../src/session/cleared.ts")).noteModelAtClear(conversation);
    return reply;
  }
  if (event.type !== "stop") return {};
  if (settingsOf(conversation).mode === "off") {
    return await apply(conversation, change(conversation, { since: conversation.now }));
  }
  return await catchUp(conversation, event.lastMessage);
};
