import type { HostName } from "../host/hosts.ts";
import type { OwnChecks } from "../mode/config.ts";
import type { Level } from "../mode/levels.ts";
import type { Ban } from "./bans/ban.ts";

/** The circumstances in which a conversation is judged. */
export interface ReviewOptions {
  project: string;
  host?: HostName;
  level: Level;
  checks: OwnChecks;
  /** Nothing before this time is judged, though it counts as evidence. */
  since: number;
  missionStart?: number;
  /** Agents or commands are still running. */
  backgroundWork: boolean;
  /** The checks that were due when the commit gate let a commit through at the second try. */
  gatePassedOver?: string;
  /** What the saved rules forbid. */
  bans?: Ban[];
  /** The last commit that the gate denied for its forbidden paths. A denied call leaves no event. */
  denied?: { time: number; paths: string[] };
  /** What `kasidit check` itself stored, for a run whose output the model threw away. */
  exactResult?: (kind: string) => Promise<{ outcome: "passed" | "failed"; time: number } | undefined>;
  /** The conversation is over, so the files on disk may no longer be those it spoke of. */
  past?: boolean;
  /** Also apply the rules that are too often wrong to be on by default. */
  allRules?: boolean;
}
