import type { HookEvent } from "../../host/events.ts";
import type { HostName } from "../../host/hosts.ts";
import { decide, type Decision, type Moment } from "./decision.ts";

export interface Arrival {
  event: HookEvent;
  host: HostName;
  project: string;
  checkout?: string;
  model?: string;
  /** The agents at work, where the host had to be asked. */
  running?: string[];
  /** The event and the executable that takes it. */
  taken: { id: string; by: string };
}

/** What any event tells of the session, before the hooks see it. */
export function decideArrival(moment: Moment, arrival: Arrival): Decision {
  const { event, host, project, checkout, model, running, taken } = arrival;
  return decide(moment, ({ session }) => {
    // Older clients start a fork under its parent's id, so the fork is first seen at a prompt.
    if (!session.project && event.type === "prompt") session.recorder = { joinedLate: true };
    // A command may name a model of its own, for that turn alone.
    const isBorrowed = session.turn?.isCommand && !session.turn.stopped && event.type !== "session-start";
    if (model && !isBorrowed) session.model = model;
    if (running) session.slots = { ...session.slots, running };
    Object.assign(session, { host, project, checkout, lastEvent: taken });
  });
}
