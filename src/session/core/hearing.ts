import type { TypedPrompt } from "../../host/prompt.ts";
import { escalationFor, isOwnCommand } from "../../mission/escalation.ts";
import { hearVerdict, IDLE_LIMIT_MS, isIdle, type Mission, moveOn } from "../../mission/mission.ts";
import { type PromptReading, readPrompt } from "../../mission/read_prompt.ts";
import { atLeast } from "../../mode/levels.ts";
import { trainedModel } from "../../router/model/trained.ts";
import { openingVerdict } from "../../router/reply.ts";
import type { MissionContext } from "../../router/role/context.ts";
import { wordsOf } from "../../router/words.ts";
import { fingerprint } from "../../store/text.ts";
import { activeMission } from "../state.ts";
import { decide, type Decision, type Moment } from "./decision.ts";
import { finishMission } from "./finish.ts";

/** A typed prompt, read in the light of the conversation. */
export interface HeardPrompt {
  prompt: TypedPrompt;
  reading: PromptReading;
  /** What it does to the mission. `raise` goes on with it as heavier work. */
  move: "start" | "raise" | "continue" | "aside";
}

/** `lastMessage` is the model's, where its turn came to a stop. */
export function hear({ session, now }: Moment, prompt: TypedPrompt, lastMessage?: string): HeardPrompt {
  const { turn } = session;
  const mission = session.mission && !isIdle(session.mission, now) ? session.mission : undefined;
  const sign = fingerprint(prompt.text);
  // Without a transcript, all that is known of the message is whether it asked something.
  const message = lastMessage ?? (turn?.stopped ? (turn.asked ? "?" : "") : undefined);
  const isScheduled = session.scheduled?.includes(sign);
  const commandAsked = !isScheduled && turn?.askingCommand && now - turn.startedAt <= IDLE_LIMIT_MS;
  const read = readPrompt(prompt, {
    mission: mission && contextOf(mission, Boolean(session.command?.ownsMission)),
    lastTurn: turn ? { edited: turn.edited ?? 0, message, commandAsked } : mission && { edited: 0 },
    repeatsLastPrompt: sign === turn?.prompt,
    minutesIdle: mission && (now - mission.lastActive) / 60_000,
  });
  // A scheduled prompt was written before the work that it would judge.
  const role = !isScheduled
    ? read.role
    : read.role === "complaint"
    ? "follow-up"
    : read.role === "approval"
    ? "aside"
    : read.role;
  const reading = isScheduled ? { ...read, role, fixesCheck: undefined } : read;

  if (isOwnCommand(prompt)) {
    const lasts = escalationFor(prompt.name)?.until === "the mission ends";
    return {
      prompt,
      reading,
      move: lasts || (role === "new" && !(mission && activeMission(session))) ? "start" : "aside",
    };
  }
  if (reading.answers && mission && turn?.askingCommand?.ownsMission) return { prompt, reading, move: "continue" };
  if (role === "aside" || role === "approval") return { prompt, reading, move: "aside" };
  if (role === "new" || !mission) return { prompt, reading, move: "start" };
  return { prompt, reading, move: atLeast(mission.suggested, reading.level) ? "continue" : "raise" };
}

/** Whether the prompt leaves the mission behind for good. */
export function leavesMission({ session: { mission }, now }: Moment, { move }: HeardPrompt): boolean {
  return mission !== undefined && (move === "start" || isIdle(mission, now));
}

/** Ends that mission, with the user's parting word on it. It comes first, so that its record counts as history. */
export function decideLeaving(moment: Moment, heard: HeardPrompt): Decision {
  return decide(moment, (draft) => {
    const { session, now } = draft;
    if (!session.mission || !leavesMission(draft, heard)) return;
    if (!isIdle(session.mission, now)) {
      const verdict = openingVerdict(trainedModel(), wordsOf(heard.reading.request));
      session.mission = verdict ? hearVerdict(session.mission, verdict) : moveOn(session.mission);
    }
    finishMission(draft);
  });
}

/** The work of a command is complete in itself, like work that was committed. */
function contextOf(mission: Mission, ofCommand: boolean): MissionContext {
  return {
    level: mission.suggested,
    work: mission.work,
    topic: mission.topic ?? [],
    turns: mission.turns - (mission.questions ?? 0),
    edited: Boolean(mission.files?.length) || mission.unproven || mission.check !== undefined,
    committed: mission.committed || ofCommand,
    approved: mission.approved,
  };
}
