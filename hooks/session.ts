import { apply } from "../src/session/apply.ts";
import { decideStart } from "../src/session/core/start.ts";
import { sweepSessions } from "../src/session/sweep.ts";
import { logError } from "../src/store/error_log.ts";
import type { Hook } from "./hook.ts";

export const hook: Hook = async (event, conversation) => {
  if (event.type !== "session-start") return {};
  if (event.context !== "compacted") {
    await sweepSessions(conversation, event.sessionId).catch((error) =>
      logError(conversation.places.center, "sweep", error)
    );
  }
  return await apply(conversation, decideStart(conversation, event.context));
};
