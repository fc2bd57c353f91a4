import type { RecorderState } from "../emit/once.ts";
import type { HostName } from "../host/hosts.ts";
import type { Mission } from "../mission/mission.ts";
import { type HeldRules, NO_RULES } from "../mode/gate.ts";
import type { Level } from "../mode/levels.ts";
import type { Dispute } from "../verify/finding.ts";
import type { VerifierState } from "../verify/turn.ts";
import { NO_SLOTS, type Slots } from "./slots.ts";

/** The last typed prompt, and what has come of it. */
export interface Turn {
  startedAt: number;
  /** The prompt's fingerprint. */
  prompt: string;
  /** It was chat, a question or a chore. */
  isAside?: boolean;
  /** It was a command of the user's or of another tool. */
  isCommand?: boolean;
  /** What to go back to if the prompt is withdrawn. Kept until the turn stops. */
  before?: Pick<Session, "rules" | "notesSent" | "findings" | "wave" | "loop" | "dueChecks" | "mission" | "turn">;
  /** It was withdrawn; or the one before it was, and what that had told the model was told again. */
  withdrawn?: boolean;
  retold?: boolean;
  /** How many source files it changed. */
  edited?: number;
  /** It came to a stop, so it is not still running and was not interrupted. */
  stopped?: boolean;
  /** The model's last message asked the user something. */
  asked?: boolean;
  /** The command that ended this turn on a question, and that an answer takes up again. */
  askingCommand?: HeldCommand;
}

export interface HeldCommand {
  level: Level;
  agents?: number;
  ownsMission: boolean;
}

/** All that Kasidit remembers of one conversation. It holds no prompt text. */
export interface Session {
  /** The `/kasi LEVEL` override. */
  mode?: Level;
  /** The `/kasi parallel N` override. */
  parallel?: number;
  project?: string;
  /** The project in the main checkout, which nothing else tells once a worktree is removed. */
  checkout?: string;
  /** Absent from the sessions of release 1.0, which served only the default host. */
  host?: HostName;
  model?: string;
  /** The latest one. It stays after a provisional end. */
  mission?: Mission;
  turn?: Turn;
  /** A `/kasi-*` command that raises the level until it completes. */
  command?: HeldCommand;
  rules: HeldRules;
  /** Fingerprints of the notes in the model's context. */
  notesSent: string[];
  /** Fingerprints of the config problems that the user has seen. */
  warned: string[];
  /** The fingerprint of the last routing line that the user saw. */
  lineShown?: string;
  /** Fingerprints of the prompts that the host sends on a schedule. */
  scheduled?: string[];
  /** Findings that wait for the next prompt. */
  findings: string[];
  /** Findings that no later check has settled, for `kasidit evidence`. */
  openFindings?: { message: string; dispute?: Dispute }[];
  /** The kinds of check that the last turn left due, which the model is told of with the next prompt. */
  dueChecks?: string[];
  /** The state of the tree at which a commit was denied, and what was still due when it then went through. */
  gate?: { tree: string; passedOver?: string };
  /** The last commit that was denied for paths that a rule forbids. */
  denied?: { time: number; paths: string[] };
  /** A wave line that waits for the next prompt. */
  wave?: string;
  /** The same for the line that names a loop. */
  loop?: string;
  /** A turn was sent back since the last typed prompt. */
  sentBack: boolean;
  /** What the transcript holds from before this time is neither judged nor recorded. */
  since: number;
  slots: Slots;
  verifier?: VerifierState;
  recorder?: RecorderState;
  /** Fingerprints of the faults that the user has been told of. */
  faultsTold?: string[];
  /** The last event and the executable that took it, so that a second install can stand back. */
  lastEvent?: { id: string; by: string };
}

export function newSession(): Session {
  return { rules: NO_RULES, notesSent: [], warned: [], findings: [], sentBack: false, since: 0, slots: NO_SLOTS };
}

/** The mission whose level applies: not one that has ended provisionally. */
export function activeMission({ mission }: Session): Mission | undefined {
  return mission?.closing ? undefined : mission;
}

/** The mission that the current turn belongs to, even if that turn has ended it. */
export function missionInHand({ mission }: Session): Mission | undefined {
  return mission?.resting ? undefined : mission;
}
