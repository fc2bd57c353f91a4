import { apply } from "../src/session/apply.ts";
import { modelBeforeClear } from "../src/session/cleared.ts";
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
  const model = event.context === "cleared" ? modelBeforeClear(conversation) : undefined;
  return await apply(conversation, decideStart(conversation, event.context, model));
};
