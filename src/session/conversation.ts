import type { Places } from "../host/places.ts";
import { type Layers, resolveSettings, type Settings } from "../mode/resolve.ts";
import { effectiveLevel } from "./situation.ts";
import type { Level } from "../mode/levels.ts";
import type { ReviewOptions } from "../verify/options.ts";
import type { Session } from "./state.ts";

/** A session that is open under its lock, with all that is needed to act on it. */
export interface Conversation {
  places: Places;
  layers: Layers;
  session: Session;
  now: number;
  transcriptPath?: string;
  /** Stores the session now, rather than when the lock is given up. */
  save: () => void;
}

type Standing = Pick<Conversation, "layers" | "session">;

export function settingsOf({ layers, session }: Standing): Settings {
  return resolveSettings(layers, session.mode);
}

export function levelOf(conversation: Standing): Level {
  return effectiveLevel(conversation.session, settingsOf(conversation).mode);
}

export function reviewOptionsOf(conversation: Conversation): ReviewOptions {
  const { places, session } = conversation;
  return {
    project: places.project,
    level: levelOf(conversation),
    checks: settingsOf(conversation).checks,
    since: session.since,
    missionStart: session.mission?.startedAt,
    backgroundWork: false,
  };
}
