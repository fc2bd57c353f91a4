import type { HostName } from "../host/hosts.ts";
import type { Level } from "../mode/levels.ts";

export type MissionLevel = "lite" | "full" | "ultra";

export const OUTCOMES = ["pass", "fail", "partial"] as const;

export const WHYS = [
  "check",
  "approval",
  "commit",
  "log",
  "complaint",
  "reworked",
  "broken-check",
  "wave",
  "disputed",
  "unchecked",
  "corrected",
] as const;

export type MissionOutcome = typeof OUTCOMES[number];

/** The evidence for an outcome. */
export type Why = typeof WHYS[number];

/** One finished mission. */
export interface RouteRecord {
  ts: string;
  kind: string;
  mode_used: MissionLevel;
  turns?: number;
  tokens?: number;
  outcome: MissionOutcome;
  /** Absent from the records of release 1.0 and of the Python plugin. */
  why?: Why;
  escalated_from?: Level;
  /** The classifier's level, where history changed it. */
  suggested?: Level;
  /** Absent from the records of release 1.0 and of the Python plugin. */
  host?: HostName;
}
