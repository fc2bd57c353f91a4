import type { RouteRecord } from "../../history/record.ts";
import type { Reply } from "../../host/reply.ts";
import type { Mission } from "../../mission/mission.ts";
import type { SessionWithConfig } from "../conversation.ts";
import type { Session } from "../state.ts";

/** What every decision starts from. Nothing in this folder reads the disk or the clock, or changes its input. */
export interface Moment extends SessionWithConfig {
  now: number;
}

export type Write =
  /** A mission has ended, perhaps provisionally. Without a `record`, the store has nothing to learn of it. */
  | { type: "mission"; mission: Mission; record?: RouteRecord; replaces?: RouteRecord }
  | { type: "findings"; types: string[] };

export interface Decision {
  session: Session;
  reply: Reply;
  writes: Write[];
}

/** A decision in the making. Its session is a shallow copy: fields are replaced, never changed in place. */
export interface Draft extends Moment {
  session: Session;
  writes: Write[];
}

export function decide({ layers, session, now }: Moment, steps: (draft: Draft) => Reply | void): Decision {
  const draft: Draft = { layers, now, session: { ...session }, writes: [] };
  const reply = steps(draft) ?? {};
  return { session: draft.session, reply, writes: draft.writes };
}

/** The decision to change some fields, and to do no more. */
export function change({ session }: Pick<Moment, "session">, fields: Partial<Session>, reply: Reply = {}): Decision {
  return { session: { ...session, ...fields }, reply, writes: [] };
}
