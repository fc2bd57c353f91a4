import type { MissionOutcome, RouteRecord } from "../history/record.ts";
import { highest, type Level } from "../mode/levels.ts";
import type { WorkType } from "../router/kind.ts";
import type { Verdict } from "../router/reply.ts";
import type { Dispute } from "../verify/finding.ts";
import type { TurnWork } from "../verify/work.ts";

export const IDLE_LIMIT_MS = 4 * 60 * 60 * 1000;
/** After this many follow-ups with no failed round, or an approval, the work is moving again and the count starts anew. */
const CALM_TURNS = 4;
const NO_ROUNDS = { failedRounds: 0, wave: 0 } as const;

/** What a mission is about, and the level that the router gives it. */
export interface Assignment {
  kind: string;
  work: WorkType;
  /** The level that its prompts and its work call for, before history. */
  suggested: Level;
  /** Applies only while the resolved level is `router`. */
  routed: Level;
  /** Raised by a command until the mission ends. */
  commanded?: Level;
}

/** Plain data with no prompt text in it. Every function here returns a new mission. */
export interface Mission extends Assignment {
  /** Hashes of what its prompts and its files are about. */
  topic?: number[];
  /** Fingerprints of the first source files that it changed. */
  files?: string[];
  /** The effective and the resolved level of the turn that ran highest. */
  levels: { used: Level; resolved: Level };
  /** The work has set the level, and the model has not been told. */
  unannounced?: boolean;
  startedAt: number;
  lastActive: number;
  turns: number;
  /** The turns that only asked a question. */
  questions?: number;
  tokens: number;
  /** Ended provisionally: a complaint, a follow-up or an edit takes it up again. */
  closing: boolean;
  /** Since that end the user has spoken of something else, so the turns that follow are not its own. */
  resting?: boolean;
  failedRounds: number;
  /** The follow-ups since the last failed round. */
  calmTurns?: number;
  wave: 0 | 1 | 2;
  /** What has come of the latest attempt. A failed one is `past` once the user has said something aside. */
  round: "open" | "edited" | "failed" | "past";
  /** Source was edited, and no check has passed since. */
  unproven: boolean;
  /** `failed` only where the failure is the mission's own. */
  check?: "passed" | "failed";
  /** The user asked for a failing check to be mended, so one that still fails is the mission's own. */
  fixesCheck?: boolean;
  /** A turn looped on a failure, which is the mission's own until a check passes. */
  looped?: boolean;
  /** It has made a commit, and changed no source since. */
  committed?: boolean;
  /** The verifier has a finding against the pass. */
  dispute?: Dispute;
  /** The verifier had a finding of any type at the last stop. */
  flagged?: boolean;
  logged?: MissionOutcome;
  /** The user's last word. A complaint is `discussed` once the talk has gone on, and `reworked` once files have changed. */
  said?: "complaint" | "discussed" | "reworked" | "approval" | "commit";
  /** The model read or ran something in the latest turn. */
  looked?: boolean;
  /** The user's last prompt, asides apart, was an approval. */
  approved?: boolean;
  /** Written before the end was final, and to be replaced if the mission goes on. */
  recorded?: RouteRecord;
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
  const resumed = {
    round: "open",
    closing: false,
    resting: undefined,
    approved: undefined,
    logged: undefined,
    looked: undefined,
  } as const;
  const next: Mission = { ...mission, ...resumed, turns: mission.turns + 1, lastActive: now };
  const calmTurns = mission.round === "failed" ? 0 : (mission.calmTurns ?? 0) + 1;
  if (!complains) return { ...next, calmTurns, said: discussed(mission), ...(calmTurns >= CALM_TURNS && NO_ROUNDS) };
  return {
    ...next,
    calmTurns: 0,
    said: "complaint",
    failedRounds: mission.failedRounds + (isCounted(mission) ? 0 : 1),
  };
}

/** Chat or a question. Only a question to an open mission costs it a turn. */
export function hearAside(mission: Mission, isQuestion: boolean, now: number): Mission {
  const heard: Mission = { ...mission, round: isCounted(mission) ? "past" : "open" };
  if (mission.closing) return { ...heard, resting: true };
  if (!isQuestion) return heard;
  return {
    ...heard,
    said: discussed(mission),
    turns: mission.turns + 1,
    questions: (mission.questions ?? 0) + 1,
    lastActive: now,
  };
}

/** Asking for a commit says less than an approval, and does not replace one. */
export function hearVerdict(mission: Mission, verdict: Verdict): Mission {
  const said = verdict === "commit" && mission.said === "approval" ? "approval" : verdict;
  return { ...mission, said, approved: verdict !== "complaint", ...(verdict === "approval" && NO_ROUNDS) };
}

/** The user turns to other work. A complaint that the model has looked into is then no longer their last word. */
export function moveOn(mission: Mission): Mission {
  return mission.looked ? { ...mission, said: discussed(mission) } : mission;
}

/** Takes in what the verifier saw since the last stop. */
export function noteWork(mission: Mission, work: TurnWork, now: number): Mission {
  const edited = work.edited.length > 0;
  const committed = work.committed ?? (mission.committed && !edited);
  if (mission.resting && !edited) return { ...mission, committed };
  const isSettled = work.rechecked && (edited || mission.dispute === "words");
  const standing = isSettled ? undefined : mission.dispute;
  const dispute = standing === "work" ? standing : work.dispute ?? standing;
  const looped = Boolean(work.loop) || (mission.looped && work.check !== "passed") || undefined;
  const check = checkOf(work, mission.fixesCheck || looped);
  const noted = { ...mission, check, looped, committed, dispute, looked: work.looked, lastActive: now };
  const complained = mission.said === "complaint" || mission.said === "discussed" || mission.said === "reworked";
  if (!edited) {
    if (!complained || !(work.wrote || work.committed)) return noted;
    return { ...noted, said: "reworked", check: work.ran && noted.check };
  }
  // What is edited to get an approved change through a commit's hooks does not undo the approval.
  const said = complained ? "reworked" : mission.approved ? mission.said : undefined;
  const round = mission.round === "failed" ? "failed" : "edited";
  return { ...noted, said, round, unproven: true, closing: false, resting: undefined, logged: undefined };
}

/** The turn is over, with no agent still at work. */
export function endTurn(mission: Mission, { committed }: Pick<TurnWork, "committed">): Mission {
  if (mission.check === "failed") {
    if (mission.round !== "edited") return mission;
    return { ...mission, round: "failed", failedRounds: mission.failedRounds + 1, closing: false };
  }
  if (mission.dispute) return mission;
  if (mission.check === "passed" && mission.unproven) return { ...mission, unproven: false, closing: true };
  return committed ? { ...mission, closing: true } : mission;
}

export function noteLog(mission: Mission, logged: MissionOutcome): Mission {
  const isUnsettled = mission.check === "failed" || mission.dispute || mission.flagged;
  return { ...mission, logged, closing: mission.closing || !isUnsettled };
}

export function isIdle(mission: Mission, now: number): boolean {
  return now - mission.lastActive > IDLE_LIMIT_MS;
}

/** In doubt, a failure is no evidence. */
function checkOf({ check }: TurnWork, ownsFailure = false): Mission["check"] {
  if (check === "failed") return ownsFailure ? "failed" : undefined;
  return check === "broken" ? "failed" : check;
}

function discussed({ said }: Mission): Mission["said"] {
  return said === "complaint" ? "discussed" : said;
}

function isCounted({ round }: Mission): boolean {
  return round === "failed" || round === "past";
}
