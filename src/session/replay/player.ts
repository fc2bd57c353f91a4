import { emitLinesOf } from "../../emit/lines.ts";
import type { MissionOutcome } from "../../history/record.ts";
import { parseOutcome } from "../../history/routes.ts";
import type { TypedPrompt } from "../../host/prompt.ts";
import type { Reply } from "../../host/reply.ts";
import type { TranscriptEvent } from "../../host/transcript/events.ts";
import type { Level } from "../../mode/levels.ts";
import type { Layers } from "../../mode/resolve.ts";
import type { Stack } from "../../router/kind.ts";
import type { Ban } from "../../verify/bans/ban.ts";
import { parseControl } from "../control.ts";
import { levelOf, reviewOptionsOf } from "../conversation.ts";
import type { Decision, Moment } from "../core/decision.ts";
import { decideEdits } from "../core/edits.ts";
import { decideEnd, decideRecorded } from "../core/finish.ts";
import { decideLeaving, hear, type HeardPrompt, leavesMission } from "../core/hearing.ts";
import { decidePrompt } from "../core/prompt.ts";
import { decideStop, decideUnfinishedTurn } from "../core/stop.ts";
import { missionInHand, newSession } from "../state.ts";
import type { MissionList, ReplayedMission } from "./missions.ts";
import { startReviewer } from "./reviewer.ts";

/** What the hooks would gather from the disk. */
export interface Setting {
  project: string;
  layers: Layers;
  stack?: Stack;
  model?: string;
  bans?: Ban[];
}

/** Stands in for the hooks: it makes their decisions in their order, and applies them to a list. */
export interface Player {
  turn(): number;
  /** Undefined for a prompt that a hook answers itself. */
  prompt(prompt: TypedPrompt, time: number): Promise<Omit<ReplayedPrompt, "turn" | "time"> | undefined>;
  take(event: TranscriptEvent): Promise<void>;
  stop(lastMessage: string, time: number): Promise<Reply>;
  end(): Promise<void>;
}

export function startPlayer({ project, layers, stack, model, bans }: Setting, list: MissionList): Player {
  const moment: Moment = { layers, now: 0, session: { ...newSession(), mode: "router", model } };
  const reviewer = startReviewer(() => ({ ...reviewOptionsOf({ ...moment, places: { project } }), bans }));
  let opening = { turn: 0, text: "" };
  let message: string | undefined;
  let unrecorded: { tokens: number; logged?: MissionOutcome } = { tokens: 0 };

  const entry = (): ReplayedMission | undefined =>
    moment.session.mission && list.update(moment.session.mission, opening.turn, opening.text);
  function apply({ session, reply, writes }: Decision): Reply {
    for (const write of writes) if (write.type === "mission") list.update(write.mission, opening.turn, opening.text);
    moment.session = session;
    entry();
    return reply;
  }
  async function followUnfinishedTurn(): Promise<void> {
    if (!missionInHand(moment.session) || moment.session.turn?.stopped) return;
    apply(decideUnfinishedTurn(moment, await reviewer.workSoFar()));
  }
  function catchUp(): void {
    apply(decideRecorded(moment, { ...unrecorded, state: {}, saved: [] }));
    unrecorded = { tokens: 0 };
  }

  return {
    turn: reviewer.turn,

    async prompt(prompt, time) {
      if (parseControl(prompt)) return undefined;
      // Missions are told apart by when they began.
      moment.now = time > moment.now ? time : moment.now + 1;
      catchUp();
      const heard = hear(moment, prompt, moment.session.turn?.stopped ? message : undefined);
      if (leavesMission(moment, heard)) await followUnfinishedTurn();
      apply(decideLeaving(moment, heard));
      const inMission = moment.session.mission !== undefined;
      opening = { turn: reviewer.turn() + 1, text: prompt.text };
      const reply = apply(decidePrompt(moment, heard, { stack }));
      const mission = entry();
      if (mission && heard.reading.role === "complaint") mission.complaints++;
      reviewer.restart();
      return { heard, inMission, level: levelOf(moment), reply };
    },

    async take(event) {
      if (event.type === "usage") unrecorded.tokens += event.tokens;
      if (event.type === "text" && !event.agent) unrecorded.logged = loggedOutcome(event.text) ?? unrecorded.logged;
      await reviewer.take(event);
    },

    async stop(lastMessage, time) {
      [moment.now, message] = [Math.max(time, moment.now), lastMessage];
      const { commits, uncheckedCommits, ...review } = await reviewer.endTurn();
      if (review.work.edited.length > 0) apply(decideEdits(moment, review.work.edited, stack));
      const [mission, turn] = [entry(), reviewer.turn()];
      const findings = review.findings.map(({ type, time, message }) => ({ type, turn, time, message }));
      const isOwn = missionInHand(moment.session) || review.work.edited.length > 0 || commits > 0;
      list.addFindings(findings, isOwn ? mission : undefined);
      if (mission) mission.commits += commits;
      if (mission) mission.uncheckedCommits += uncheckedCommits;
      // What is over cannot be sent back.
      const stop = { lastMessage, wasSentBack: true, runningAgents: [], backgroundWork: false, scheduled: [] };
      const reply = apply(decideStop(moment, stop, review));
      catchUp();
      reviewer.restart();
      return reply;
    },

    async end() {
      await followUnfinishedTurn();
      catchUp();
      apply(decideEnd(moment));
    },
  };
}

function loggedOutcome(text: string): MissionOutcome | undefined {
  const line = text.includes("[kasidit-log]") ? emitLinesOf(text).findLast(({ tag }) => tag === "log") : undefined;
  return parseOutcome(/\boutcome=["']?([a-z]+)(?![\w|/])/i.exec(line?.body ?? "")?.[1]);
}

/** A typed prompt, and what the hooks would have made of it. */
export interface ReplayedPrompt {
  turn: number;
  time: number;
  heard: HeardPrompt;
  /** It came in a mission, and did not leave it. */
  inMission: boolean;
  /** The effective level after it. */
  level: Level;
  reply: Reply;
}
