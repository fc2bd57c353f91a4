import type { HookEvent } from "../../host/events.ts";
import { isOwnAgent } from "../../host/plugin.ts";
import { atLeast } from "../../mode/levels.ts";
import { ruleText } from "../../mode/rules.ts";
import { count } from "../../store/text.ts";
import { askForBrief, missingFromBrief } from "../brief.ts";
import { levelOf } from "../conversation.ts";
import { agentCap } from "../level.ts";
import { agentStarted, agentStopped, callFailed, takeSlot } from "../slots.ts";
import { change, type Decision, type Moment } from "./decision.ts";

export function decideAgentEvent(moment: Moment, event: HookEvent): Decision {
  const { slots } = moment.session;
  if (event.type === "agent-call") return admit(moment, event);
  if (event.type === "agent-call-failed") return change(moment, { slots: callFailed(slots, event.callId) });
  if (event.type === "agent-stop") return change(moment, { slots: agentStopped(slots, event.agentId) });
  if (event.type !== "agent-start" || slots.running.includes(event.agentId)) return change(moment, {});
  const rules = isOwnAgent(event.agentType) ? "specialist" : "agent";
  const context = atLeast(levelOf(moment), "lite") ? [ruleText(rules, moment.session.host)] : [];
  return change(moment, { slots: agentStarted(slots, event.agentId) }, { context });
}

function admit(moment: Moment, { callId, brief }: HookEvent<"agent-call">): Decision {
  const { session, now } = moment;
  const deny = (reason: string): Decision => change(moment, {}, { denial: `[kasidit] ${reason}` });
  const level = levelOf(moment);
  const missing = level === "ultra" && brief !== undefined ? missingFromBrief(brief) : [];
  if (missing.length > 0) return deny(askForBrief(missing));
  const cap = atLeast(level, "full") ? agentCap(session) : Infinity;
  const slots = takeSlot(session.slots, callId, cap, now);
  return slots
    ? change(moment, { slots })
    : deny(`At most ${count(cap, "agent")} may run at once. Call again when one has ended.`);
}
