import type { Level } from "../../mode/levels.ts";
import { decide, type Decision, type Draft, type Moment } from "./decision.ts";
import { finishMission } from "./finish.ts";

export function decideLevel(moment: Moment, level: Level): Decision {
  return decide(moment, (draft) => {
    const { session } = draft;
    if (level === "off") dropWork(draft);
    // The user's choice also outranks what a command raised.
    session.mission &&= { ...session.mission, commanded: undefined };
    session.command = session.lineShown = undefined;
    session.turn &&= { ...session.turn, askingCommand: undefined };
    session.mode = level;
  });
}

export function decideReset(moment: Moment): Decision {
  return decide(moment, (draft) => {
    dropWork(draft);
    draft.session.mode = draft.session.parallel = draft.session.lineShown = undefined;
  });
}

function dropWork(draft: Draft): void {
  const { session } = draft;
  finishMission(draft);
  session.command =
    session.wave =
    session.loop =
    session.dueChecks =
      undefined;
  session.turn &&= { ...session.turn, askingCommand: undefined };
  session.findings = [];
}
