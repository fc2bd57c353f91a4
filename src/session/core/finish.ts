import type { Recorded } from "../../emit/record.ts";
import type { MissionOutcome } from "../../history/record.ts";
import { tierOf } from "../../host/tiers.ts";
import { raiseWave, roundLimit } from "../../mission/counter.ts";
import { noteLog } from "../../mission/mission.ts";
import { recordOf, resultOf } from "../../mission/outcome.ts";
import { levelOf } from "../conversation.ts";
import { missionInHand } from "../state.ts";
import { decide, type Decision, type Draft, type Moment } from "./decision.ts";

/** Gives the mission the tokens and the log line that the recorder found. */
export function decideRecorded(moment: Moment, { state, tokens, logged, saved }: Recorded): Decision {
  return decide(moment, ({ session }) => {
    session.recorder = state;
    const mission = missionInHand(session);
    if (mission) session.mission = { ...logged ? noteLog(mission, logged) : mission, tokens: mission.tokens + tokens };
    return { notices: saved };
  });
}

export function decideEnd(moment: Moment, { resumable = false } = {}): Decision {
  return decide(moment, (draft) => finishMission(draft, { resumable }));
}

/** Makes the session's mission the last one recorded, for the user to correct, and ends it so that this stands. */
export function decideCorrection(moment: Moment, outcome: MissionOutcome): Decision {
  return decide(moment, ({ session, writes }) => {
    const { mission } = session;
    if (!mission) return;
    const record = recordOf(mission, resultOf(mission) ?? { outcome, why: "corrected" });
    writes.push({ type: "mission", mission, record, replaces: mission.recorded });
    session.mission = session.wave = undefined;
  });
}

/** Ends the mission with its record. A resumable one stays in the session too, in case the conversation goes on. */
export function finishMission({ session, writes }: Draft, { resumable = false } = {}): void {
  const { mission } = session;
  if (!mission) return;
  const record = recordOf(mission);
  const isNews = JSON.stringify(record) !== JSON.stringify(mission.recorded);
  writes.push({ type: "mission", mission, ...(isNews && { record, replaces: mission.recorded }) });
  const recorded = record ?? mission.recorded;
  session.mission = resumable ? { ...mission, recorded } : undefined;
  // Withdrawing the prompt takes the mission back but not its record, which must then be replaced, not doubled.
  const before = session.turn?.before;
  if (before?.mission?.startedAt !== mission.startedAt) return;
  session.turn &&= { ...session.turn, before: { ...before, mission: { ...before.mission, recorded } } };
}

/** Raises the wave that the failed rounds call for; Wave 2 ends the mission. Returns lines for the user. */
export function applyCounter(draft: Draft): string[] {
  const { session } = draft;
  if (!session.mission || session.mission.closing) return [];
  const { mission, line } = raiseWave(session.mission, roundLimit(tierOf(session.model), levelOf(draft)));
  if (!line) return [];
  Object.assign(session, { mission, wave: line });
  if (mission.wave === 2) finishMission(draft);
  return [line];
}
