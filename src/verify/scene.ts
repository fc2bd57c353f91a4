import type { Level } from "../mode/levels.ts";
import type { OwnChecks } from "../mode/config.ts";

/** The circumstances in which claims are judged. */
export interface Scene {
  project: string;
  level: Level;
  checks: OwnChecks;
  /** Nothing before this time is judged, though it counts as evidence. */
  since: number;
  missionStart?: number;
  /** Agents or commands are still running. */
  backgroundWork: boolean;
  /** The conversation is over, so the files on disk may no longer be those it spoke of. */
  past?: boolean;
}
