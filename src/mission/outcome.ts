import type { MissionOutcome, RouteRecord, Why } from "../history/record.ts";
import type { Level } from "../mode/levels.ts";
import { appliedLevel } from "../router/line.ts";
import { timestamp } from "../store/json.ts";
import type { Mission } from "./mission.ts";

export interface Result {
  outcome: MissionOutcome;
  why: Why;
}

/** The user's word outranks a run, which outranks the model's word. Undefined where there is no evidence. */
export function resultOf(mission: Mission): Result | undefined {
  const result = evidentResult(mission);
  return result?.outcome === "pass" && mission.dispute ? { outcome: "partial", why: "disputed" } : result;
}

function evidentResult({ wave, said, check, logged, unproven }: Mission): Result | undefined {
  if (wave === 2) return { outcome: "fail", why: "wave" };
  if (said === "complaint") return { outcome: "fail", why: "complaint" };
  // A complaint that is talked over and left is as often explained away as confirmed.
  if (said === "discussed" && check !== "failed") return { outcome: "partial", why: "complaint" };
  if (said === "approval") return { outcome: "pass", why: "approval" };
  if (check === "passed") return { outcome: "pass", why: "check" };
  if (said === "commit") return { outcome: "pass", why: "commit" };
  if (check === "failed") return { outcome: "fail", why: "broken-check" };
  // Nothing shows whether the edits that answered the complaint mended it.
  if (said === "reworked") return { outcome: "partial", why: "reworked" };
  if (logged === "pass" && unproven) return { outcome: "partial", why: "unchecked" };
  return logged && { outcome: logged, why: "log" };
}

export function recordOf(mission: Mission, result = resultOf(mission)): RouteRecord | undefined {
  const { kind, turns, tokens, suggested, routed, levels: { used, resolved } } = mission;
  const movedByHistory = resolved === "router" && used === routed && routed !== appliedLevel(suggested);
  return result && {
    ts: timestamp(mission.lastActive),
    kind,
    mode_used: workLevel(used),
    turns,
    tokens,
    ...result,
    ...(used !== resolved && { escalated_from: resolved }),
    ...(movedByHistory && { suggested: workLevel(suggested) }),
  };
}

function workLevel(level: Level): RouteRecord["mode_used"] {
  return level === "full" || level === "ultra" ? level : "lite";
}
