import type { StartContext } from "../../host/events.ts";
import { describeMode } from "../../mode/describe.ts";
import { NO_RULES } from "../../mode/gate.ts";
import { projectSurprises } from "../../mode/resolve.ts";
import { settingsOf } from "../conversation.ts";
import { progressOf } from "../progress.ts";
import { NO_SLOTS } from "../slots.ts";
import { decide, type Decision, type Moment } from "./decision.ts";
import { newWarnings, sendRules } from "./rules.ts";

export function decideStart(moment: Moment, context: StartContext, inheritedModel?: string): Decision {
  return decide(moment, (draft) => {
    const { session, now } = draft;
    if (context !== "kept") Object.assign(session, { rules: NO_RULES, notesSent: [] });

    // Compaction can come in the middle of a turn, so the rules cannot wait for the next prompt.
    if (context === "compacted") {
      const mission = progressOf(draft);
      const reminder = mission &&
        `[kasidit] The mission goes on: kind=${mission.kind} failed_rounds=${mission.failed_rounds}`;
      return { context: [...sendRules(draft), ...(reminder ? [reminder] : [])] };
    }

    // A fork's transcript opens with a copy of what another session has already judged and recorded.
    if (context === "kept" && !session.recorder) session.since = now;
    session.slots = NO_SLOTS;
    session.model ??= inheritedModel;
    // Some clients resume the session at every prompt.
    const banner = context === "new" || context === "cleared"
      ? [describeMode(settingsOf(draft)), ...projectSurprises(draft.layers)]
      : [];
    return { notices: [...banner.map((line) => `[kasidit] ${line}`), ...newWarnings(draft)] };
  });
}
