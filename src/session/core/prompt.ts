import type { Host } from "../../host/interface.ts";
import type { Reply } from "../../host/reply.ts";
import { escalationFor, isOwnCommand } from "../../mission/escalation.ts";
import {
  type Assignment,
  continueMission,
  hearAside,
  hearVerdict,
  type Mission,
  raiseMission,
  startMission,
} from "../../mission/mission.ts";
import type { PromptReading } from "../../mission/read_prompt.ts";
import { assignmentOf, type Background, type Route, routeOf } from "../../mission/routing.ts";
import { atLeast } from "../../mode/levels.ts";
import { routingLine } from "../../router/line.ts";
import { joinTopics } from "../../router/role/topic.ts";
import { fingerprint } from "../../store/text.ts";
import { levelOf, settingsOf } from "../conversation.ts";
import { NO_SLOTS } from "../slots.ts";
import { activeMission, type Session } from "../state.ts";
import { commandAssignment, holdCommand } from "./command.ts";
import { decide, type Decision, type Draft, type Moment } from "./decision.ts";
import { applyCounter, finishMission } from "./finish.ts";
import type { HeardPrompt } from "./hearing.ts";
import { newWarnings, sendRules } from "./rules.ts";

/** Applies a typed prompt to the mission that `decideLeaving` has left standing. With no `host`, any reply fits. */
export function decidePrompt(moment: Moment, heard: HeardPrompt, background: Background, host?: Host): Decision {
  return decide(moment, (draft) => {
    const { session } = draft;
    if (heard.reading.answers) session.command = session.turn?.askingCommand;
    beginTurn(draft, heard.prompt);
    if (heard.reading.role === "aside" && heard.move === "aside") session.turn &&= { ...session.turn, isAside: true };
    const warnings = newWarnings(draft);
    const { context = [], notices = [] } = steer(draft, heard, background);
    noteLevels(draft);
    const waves = applyCounter(draft);
    const told = [...sendRules(draft), ...context];
    const waiting = takeWaiting(session, host?.roomAfter(told.join("\n\n")) ?? Infinity);
    return { context: [...told, ...waiting], notices: [...warnings, ...notices, ...waves] };
  });
}

/** Under `off`, a prompt only sets earlier rules aside. */
export function decidePromptWhileOff(moment: Moment, prompt: HeardPrompt["prompt"]): Decision {
  return decide(moment, (draft) => {
    beginTurn(draft, prompt);
    finishMission(draft);
    draft.session.since = draft.now;
    return { context: sendRules(draft), notices: newWarnings(draft) };
  });
}

/** An interrupt stops agents without a word to any hook, so every slot is in doubt and is freed. */
function beginTurn({ session, now }: Draft, prompt: HeardPrompt["prompt"]): void {
  const { rules, notesSent, findings, wave, loop, dueChecks, mission, turn: last } = session;
  session.slots = NO_SLOTS;
  session.sentBack = false;
  session.turn = {
    startedAt: now,
    prompt: fingerprint(prompt.text),
    before: {
      rules,
      notesSent,
      findings,
      wave,
      loop,
      dueChecks,
      mission,
      turn: last && { ...last, before: undefined },
    },
    ...(prompt.type === "command" && !isOwnCommand(prompt) && { isCommand: true }),
    ...(last?.withdrawn && { retold: true }),
  };
}

function steer(draft: Draft, { prompt, reading, move }: HeardPrompt, background: Background): Reply {
  const { session, now } = draft;
  const { mission } = session;
  const before = levelOf(draft);
  if (isOwnCommand(prompt)) {
    const escalation = escalationFor(prompt.name);
    if (move === "start") {
      open(draft, commandAssignment(assignmentOf(routeOf(reading, background)), escalation), reading);
    } else if (mission?.closing) setAside(draft, mission, reading);
    return escalation ? holdCommand(draft, prompt, escalation, move === "start") : {};
  }
  if (move === "start") {
    const route = routeOf(reading, background);
    open(draft, assignmentOf(route), reading);
    return announce(draft, route);
  }
  if (!mission) return {};
  if (move === "aside") setAside(draft, mission, reading);
  else {
    const topic = joinTopics(mission.topic ?? [], reading.topic);
    const fixesCheck = mission.fixesCheck || reading.fixesCheck;
    session.mission = { ...continueMission(mission, reading.role === "complaint", now), topic, fixesCheck };
  }
  if (move !== "raise") return announceWork(draft);
  const heavier = routeOf(reading, background);
  session.mission &&= { ...raiseMission(session.mission, assignmentOf(heavier)), unannounced: undefined };
  if (atLeast(before, heavier.recommended) && !mission.unannounced) return {};
  return announce(
    draft,
    heavier.recommended === "ultra" || !reading.grown ? heavier : { lines: heavier.lines, plainLines: [] },
  );
}

/** A command that was interrupted, or is still at work, has no hold on the new mission. */
function open(
  { session, now }: Draft,
  assignment: Assignment,
  { topic, fixesCheck, reply, unclear }: PromptReading,
): void {
  session.mission = { ...startMission(assignment, now), topic, fixesCheck };
  session.command = undefined;
  // A wave that the model has not heard still bears on more talk of the same problem, but not on a new task.
  if (!reply && !unclear) session.wave = session.loop = undefined;
}

/** A mission that has ended is recorded now, though a later follow-up may still take it up. */
function setAside(draft: Draft, mission: Mission, { role, work, asksCommit }: PromptReading): void {
  const heard = hearAside(mission, work === "question", draft.now);
  draft.session.mission = role === "approval" ? hearVerdict(heard, asksCommit ? "commit" : "approval") : heard;
  if (mission.closing) finishMission(draft, { resumable: true });
}

/** A level that the user set wins, and the router then says nothing. */
function announce(draft: Draft, { lines, plainLines }: Pick<Route, "lines" | "plainLines">): Reply {
  if (settingsOf(draft).mode !== "router") return {};
  const { session } = draft;
  const shown = fingerprint(plainLines.join("\n"));
  // Lines must stay rare to be read, so routine work gets one only as a session's first, or when history has a say.
  const isRoutine = session.lineShown && plainLines.length === 1 && session.mission?.routed === "lite";
  if (plainLines.length === 0 || shown === session.lineShown || isRoutine) return { context: lines };
  session.lineShown = shown;
  return { context: lines, notices: plainLines };
}

/** The model's line for a level that the work, not a prompt, has set. */
function announceWork(draft: Draft): Reply {
  const mission = activeMission(draft.session);
  if (!mission?.unannounced) return {};
  draft.session.mission = { ...mission, unannounced: undefined };
  const level = mission.routed === "full" ? "full" : "lite";
  return announce(draft, {
    lines: [routingLine(level, `kind=${mission.kind}`)],
    plainLines: [],
  });
}

/** A record names the highest level that a turn ran at, so that a lighter one is not credited with its work. */
function noteLevels(draft: Draft): void {
  const mission = activeMission(draft.session);
  if (mission?.lastActive !== draft.now) return;
  const levels = { used: levelOf(draft), resolved: settingsOf(draft).mode };
  if (mission.turns === 1 || atLeast(levels.used, mission.levels.used)) draft.session.mission = { ...mission, levels };
}

/** The wave and loop lines, and as many waiting findings as fit in `room` characters. The rest wait on. */
function takeWaiting(session: Session, room: number): string[] {
  const taken = [session.wave ?? [], session.loop ?? []].flat();
  session.wave = session.loop = undefined;
  while (session.findings[0] && [...taken, session.findings[0]].join("\n").length <= room) {
    taken.push(session.findings[0]);
    session.findings = session.findings.slice(1);
  }
  return taken.length > 0 ? [taken.join("\n")] : [];
}
