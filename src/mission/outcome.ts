import { appliedLevel } from "../router/line.ts";
import type { Outcome, RouteRecord } from "../memory/routes.ts";
import type { Level } from "../mode/levels.ts";
import { timestamp } from "../store/json.ts";
import type { Mission } from "./mission.ts";

/**
 * The user's word outranks a run, which outranks the model's word. Undefined where nobody said anything.
 * A pass that the verifier disputes is only `partial`.
 */
export function outcomeOf(mission: Mission): Outcome | undefined {
  const outcome = evidentOutcome(mission);
  return outcome === "pass" && mission.dispute ? "partial" : outcome;
}

function evidentOutcome({ wave, said, check, logged }: Mission): Outcome | undefined {
  if (wave === 2 || said === "complaint") return "fail";
  if (said === "approval") return "pass";
  if (check) return check === "passed" ? "pass" : "fail";
  if (said === "reworked") return "fail";
  return logged ?? (said === "commit" ? "pass" : undefined);
}

export function recordOf(mission: Mission): RouteRecord | undefined {
  const { kind, turns, tokens, suggested, routed, levels: { used, resolved } } = mission;
  const outcome = outcomeOf(mission);
  const movedByHistory = resolved === "router" && used === routed && routed !== appliedLevel(suggested);
  return outcome && {
    ts: timestamp(mission.lastActive),
    kind,
    mode_used: workLevel(used),
    turns,
    tokens,
    outcome,
    ...(used !== resolved && { escalated_from: resolved }),
    ...(movedByHistory && { suggested: workLevel(suggested) }),
  };
}

function workLevel(level: Level): RouteRecord["mode_used"] {
  return level === "full" || level === "ultra" ? level : "lite";
}
