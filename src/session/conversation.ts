import type { Places } from "../host/places.ts";
import { type Layers, resolveSettings, type Settings } from "../mode/resolve.ts";
import { effectiveLevel } from "./level.ts";
import type { Level } from "../mode/levels.ts";
import type { ReviewOptions } from "../verify/options.ts";
import { missionInHand, type Session } from "./state.ts";
import type { OpenSession } from "./store.ts";

/** A session that is open under its lock, with all that is needed to act on it. */
export interface Conversation extends OpenSession {
  places: Places;
  layers: Layers;
  now: number;
  transcriptPath?: string;
}

export interface SessionWithConfig {
  layers: Layers;
  session: Readonly<Session>;
}

export function settingsOf({ layers, session }: SessionWithConfig): Settings {
  return resolveSettings(layers, session.mode);
}

export function levelOf(conversation: SessionWithConfig): Level {
  return effectiveLevel(conversation.session, settingsOf(conversation).mode);
}

export function reviewOptionsOf(
  conversation: SessionWithConfig & { places: Pick<Places, "project"> & Partial<Pick<Places, "center" | "host">> },
): ReviewOptions {
  const { places, session } = conversation;
  return {
    project: places.project,
    host: places.host,
    level: levelOf(conversation),
    checks: settingsOf(conversation).checks,
    since: session.since,
    // A turn outside a mission starts one if it edits source.
    missionStart: (missionInHand(session) ?? session.turn)?.startedAt,
    backgroundWork: false,
    denied: session.denied,
    async exactResult(kind) {
      const { readResults } = await import("../checks/results.ts");
      const results = Object.entries(places.center ? readResults(places.center, places.project) : {});
      return results.find(([each, { by }]) => each === kind && by === "kasidit")?.[1];
    },
  };
}
