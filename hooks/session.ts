import { mergeReplies } from "../src/host/reply.ts";
import { apply } from "../src/session/apply.ts";
import { modelBeforeClear } from "../src/session/cleared.ts";
import { decideStart } from "../src/session/core/start.ts";
import { sweepSessions } from "../src/session/sweep.ts";
import { logError } from "../src/store/error_log.ts";
import type { Hook } from "./hook.ts";

export const hook: Hook = async (event, conversation, host) => {
  if (event.type !== "session-start") return {};
  host.markOuterSessions?.();
  if (event.context !== "compacted") {
    await sweepSessions(conversation, event.sessionId).catch((error) =>
      logError(conversation.places.center, "sweep", error)
    );
  }
  const model = event.context === "cleared" ? modelBeforeClear(conversation) : undefined;
  const { session } = conversation;
  const reply = await apply(conversation, decideStart(conversation, event.context, model));
  if (event.context !== "compacted") return reply;
  const { restoreStandingRules } = await import("../src/session/standing_rules.ts");
  return mergeReplies(reply, await restoreStandingRules(conversation, session));
};
