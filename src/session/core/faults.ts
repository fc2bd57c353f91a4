import type { HookEvent } from "../../host/events.ts";
import { fingerprint } from "../../store/text.ts";
import { change, type Decision, type Moment } from "./decision.ts";

const MAX_REMEMBERED = 50;
const MAX_SHOWN = 3;

/** Tells the user of each fault once in a session, at an event whose notices they see. */
export function decideFaults(moment: Moment, event: HookEvent, faults: string[]): Decision {
  const { faultsTold = [] } = moment.session;
  const isSeen = event.type === "prompt" || event.type === "stop" || event.type === "session-start";
  const byCause = new Map(faults.map((fault) => [causeOf(fault), fault]));
  const untold = [...byCause].filter(([cause]) => isSeen && !faultsTold.includes(cause)).slice(0, MAX_SHOWN);
  const told = [...faultsTold, ...untold.map(([cause]) => cause)].slice(-MAX_REMEMBERED);
  return change(moment, { faultsTold: told }, { notices: untold.map(([, fault]) => `[kasidit] ${fault}`) });
}

/** Several parts may stumble over one file, and each in its own way. */
function causeOf(fault: string): string {
  return fingerprint(/: cannot \w+ ("[^"]+")/.exec(fault)?.[1] ?? fault.slice(fault.indexOf(": ")));
}
