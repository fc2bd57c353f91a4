import type { HookEvent } from "../../host/events.ts";
import { fingerprint } from "../../store/text.ts";
import { change, type Decision, type Moment } from "./decision.ts";

const MAX_REMEMBERED = 50;
const MAX_SHOWN = 3;

/** Tells the user of each fault once in a session, at an event whose notices they see. */
export function decideFaults(moment: Moment, event: HookEvent, faults: string[]): Decision {
  const { faultsTold = [] } = moment.session;
  const isSeen = event.type === "prompt" || event.type === "stop" || event.type === "session-start";
  const untold = faults.filter((fault) => isSeen && !faultsTold.includes(fingerprint(fault))).slice(0, MAX_SHOWN);
  return change(moment, { faultsTold: [...faultsTold, ...untold.map(fingerprint)].slice(-MAX_REMEMBERED) }, {
    notices: untold.map((fault) => `[kasidit] ${fault}`),
  });
}
