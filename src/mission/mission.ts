import type { Outcome, RouteRecord } from "../memory/routes.ts";
import { atLeast, highest, type Level } from "../mode/levels.ts";
import type { Classification } from "../router/classify.ts";
import type { Work } from "../router/kind.ts";
import type { Verdict } from "../router/reply.ts";
import type { Dispute } from "../verify/finding.ts";
import type { TurnWork } from "../verify/turn.ts";

export const IDLE_LIMIT_MS = 4 * 60 * 60 * 1000;

/** What a mission is about, and the level that the router gives it. */
export interface Assignment {
  kind: string;
  work: Work;
  /** The classifier's level, before history. */
  suggested: Level;
  /** Applies only while the resolved level is `router`. */
  routed: Level;
  /** Raised by a command until the mission ends. */
  commanded?: Level;
}

/** Plain data with no prompt text in it. Every function here returns a new mission. */
export interface Mission extends Assignment {
  /** Tells a complaint about this mission from a report of something else. */
  topic?: number[];
  /** The effective and the resolved level of the turn that ran highest. */
  levels: { used: Level; resolved: Level };
  startedAt: number;
  lastActive: number;
  turns: number;
  tokens: number;
  /** Ended provisionally: a complaint or a follow-up takes it up again. */
  closing: boolean;
  failedRounds: number;
  wave: 0 | 1 | 2;
  /** What has come of the latest attempt. A failed one is `past` once the user has said something aside. */
  round: "open" | "edited" | "failed" | "past";
  /** Source was edited, and no check has passed since. */
  unproven: boolean;
  check?: "passed" | "failed";
  /** The verifier has a finding against the pass. */
  dispute?: Dispute;
  logged?: Outcome;
  /** The user's last word. A complaint is `reworked` once source was edited after it. */
  said?: "complaint" | "reworked" | "approval" | "commit";
  /** Written when the session ended, and to be replaced if the mission goes on after a resume. */
  recorded?: RouteRecord;
}

/** What a prompt does: starts a mission, goes on with this one (perhaps as heavier work), or is said aside. */
export type Move = "start" | "raise" | "continue" | "aside";

export function moveFor(mission: Mission | undefined, { level, unclear, reply }: Classification): Move {
  if (reply === "approval" || reply === "commit") return "aside";
  if (!mission) return level === "off" ? "aside" : "start";
  if (unclear) return "continue";
  if (reply) return atLeast(mission.suggested, level) ? "continue" : "raise";
  return level === "off" ? "aside" : "start";
}

export function startMission(assignment: Assignment, now: number): Mission {
  return {
    ...assignment,
    levels: { used: assignment.routed, resolved: "router" },
    startedAt: now,
    lastActive: now,
    turns: 1,
    tokens: 0,
    closing: false,
    failedRounds: 0,
    wave: 0,
    round: "open",
    unproven: false,
  };
}

export function raiseMission(mission: Mission, heavier: Assignment): Mission {
  return { ...mission, ...heavier, routed: highest(mission.routed, heavier.routed) };
}

/** A follow-up. A complaint fails the round before it, unless a failing check already did. */
export function continueMission(mission: Mission, complains: boolean, now: number): Mission {
  const next: Mission = { ...nextTurn(mission, now), round: "open", closing: false, logged: undefined };
  if (!complains) return next;
  return { ...next, said: "complaint", failedRounds: mission.failedRounds + (isCounted(mission) ? 0 : 1) };
}

/** Chat, a question or the user's verdict. Only a question to an open mission costs it a turn. */
export function hearAside(mission: Mission, { reply, work }: Classification, now: number): Mission {
  const heard: Mission = { ...mission, round: isCounted(mission) ? "past" : "open" };
  if (reply === "approval" || reply === "commit") return hearVerdict(heard, reply);
  return work === "question" && !mission.closing ? nextTurn(heard, now) : heard;
}

/** Asking for a commit says less than an approval, and does not replace one. */
export function hearVerdict(mission: Mission, verdict: Verdict): Mission {
  return verdict === "commit" && mission.said === "approval" ? mission : { ...mission, said: verdict };
}

/** Takes in what the verifier saw since the last stop. */
export function noteWork(mission: Mission, work: TurnWork, now: number): Mission {
  const isSettled = work.rechecked && (work.edited || mission.dispute === "words");
  const standing = isSettled ? undefined : mission.dispute;
  const dispute = standing === "work" ? standing : work.dispute ?? standing;
  const noted = { ...mission, check: work.check, dispute, lastActive: now };
  if (!work.edited) return noted;
  const said = mission.said === "complaint" || mission.said === "reworked" ? "reworked" : undefined;
  return { ...noted, said, unproven: true, round: mission.round === "failed" ? "failed" : "edited" };
}

/** The turn is over, with no agent still at work. */
export function endTurn(mission: Mission): Mission {
  if (mission.check === "passed" && mission.unproven && !mission.dispute) {
    return { ...mission, unproven: false, closing: true };
  }
  if (mission.check !== "failed" || mission.round !== "edited") return mission;
  return { ...mission, round: "failed", failedRounds: mission.failedRounds + 1, closing: false };
}

export function noteLog(mission: Mission, logged: Outcome): Mission {
  return { ...mission, logged, closing: true };
}

export function isIdle(mission: Mission, now: number): boolean {
  return now - mission.lastActive > IDLE_LIMIT_MS;
}

function isCounted({ round }: Mission): boolean {
  return round === "failed" || round === "past";
}

function nextTurn(mission: Mission, now: number): Mission {
  return { ...mission, turns: mission.turns + 1, lastActive: now };
}
