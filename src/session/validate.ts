import { HOST_NAMES } from "../host/hosts.ts";
import { type Mission, startMission } from "../mission/mission.ts";
import { LEVELS } from "../mode/levels.ts";
import { isObject, type JsonObject } from "../store/json.ts";
import type { Ledger } from "../verify/ledger/ledger.ts";
import { newSession, type Session } from "./state.ts";

type Test = (value: unknown) => boolean;
/** A test for every field, so that the compiler notices a new one. */
type Tests<T> = Record<keyof T, Test>;

const text: Test = (value) => typeof value === "string";
const number: Test = (value) => typeof value === "number" && value >= 0;
const flag: Test = (value) => typeof value === "boolean";
const oneOf = (...values: unknown[]): Test => (value) => values.includes(value);
const optional = (test: Test): Test => (value) => value === undefined || test(value);
const listOf = (test: Test): Test => (value) => Array.isArray(value) && value.every(test);
const shape = (tests: Record<string, Test>): Test => (value) =>
  isObject(value) && Object.keys(tests).every((key) => tests[key]!(value[key]));

const level = oneOf(...LEVELS);
const texts = listOf(text);
const outcome = oneOf("pass", "fail", "partial");
const dispute = oneOf("words", "work");
const cursor = optional(shape({ main: shape({ offset: number, time: optional(number) }) }));

/** What the gate, the checks and the doctor read of a ledger. The verifier mends the rest when it meets damage. */
const ledger = shape({
  changes: listOf(shape({ path: text, step: number })),
  runs: listOf(
    shape({
      kind: text,
      outcome: text,
      command: text,
      step: number,
      time: number,
      ecosystems: optional(texts),
      filters: optional(texts),
    }),
  ),
  created: texts,
  unreadResults: isObject,
  seen: isObject,
  times: isObject,
});

const MISSION: Tests<Mission> = {
  kind: text,
  work: text,
  suggested: level,
  routed: level,
  commanded: level,
  topic: listOf(number),
  files: texts,
  levels: shape({ used: level, resolved: level }),
  unannounced: flag,
  startedAt: number,
  lastActive: number,
  turns: number,
  questions: number,
  tokens: number,
  closing: flag,
  resting: flag,
  failedRounds: number,
  calmTurns: number,
  wave: oneOf(0, 1, 2),
  round: oneOf("open", "edited", "failed", "past"),
  unproven: flag,
  check: oneOf("passed", "failed"),
  fixesCheck: flag,
  looped: flag,
  committed: flag,
  dispute,
  flagged: flag,
  logged: outcome,
  said: oneOf("complaint", "discussed", "reworked", "approval", "commit"),
  looked: flag,
  approved: flag,
  recorded: shape({ ts: text, kind: text, mode_used: level, outcome }),
};

const SESSION: Tests<Session> = {
  mode: level,
  parallel: (value) => number(value) && value !== 0,
  project: text,
  checkout: text,
  host: oneOf(...HOST_NAMES),
  model: text,
  mission: shape({ kind: text, work: text, routed: level, startedAt: number }),
  turn: shape({
    startedAt: number,
    prompt: text,
    edited: optional(number),
    before: optional(isWhole),
    askingCommand: optional(shape({ level, agents: optional(number) })),
  }),
  command: shape({ level, agents: optional(number) }),
  rules: shape({ sent: isObject, applying: texts }),
  notesSent: texts,
  warned: texts,
  lineShown: text,
  scheduled: texts,
  findings: texts,
  openFindings: listOf(shape({ message: text, dispute: optional(dispute) })),
  dueChecks: texts,
  gate: shape({ tree: text, passedOver: optional(text) }),
  denied: shape({ time: number, paths: texts }),
  wave: text,
  loop: text,
  sentBack: flag,
  since: number,
  slots: shape({ starting: listOf(shape({ callId: text, at: number })), running: texts }),
  verifier: shape({ ledger: isObject, reported: texts, cursor }),
  recorder: shape({ cursor, early: optional(texts) }),
  faultsTold: texts,
  lastEvent: shape({ id: text, by: text }),
};

/** A stored session, without the fields that are damaged. `now` stands in for a lost place in the transcript. */
export function validSession(stored: JsonObject, now: number): Session {
  const session: Session = { ...newSession(), ...validFields<Session>(stored, SESSION) };
  if ((stored.verifier && !session.verifier) || (stored.recorder && !session.recorder)) session.since = now;
  // No release has a ledger of version 0, so it is built anew from the transcript.
  if (session.verifier && !ledger(session.verifier.ledger)) {
    session.verifier = { ...session.verifier, ledger: { version: 0 } as Ledger };
  }
  // After the clock is set back, all that is new would count as earlier than these times.
  session.since = Math.min(session.since, now);
  session.turn &&= { ...session.turn, startedAt: Math.min(session.turn.startedAt, now) };
  session.slots = { ...session.slots, starting: session.slots.starting.filter(({ at }) => at <= now) };
  const { mission } = session;
  if (!mission) return session;
  const { kind, work, routed, startedAt } = mission;
  const fresh = startMission({ kind, work, suggested: routed, routed }, startedAt);
  const whole = { ...fresh, ...validFields<Mission>({ ...mission }, MISSION) };
  const times = { startedAt: Math.min(startedAt, now), lastActive: Math.min(whole.lastActive, now) };
  return { ...session, mission: { ...whole, ...times } };
}

/** Whether a part of a session has nothing damaged in it. */
function isWhole(value: unknown): boolean {
  if (!isObject(value) || !value.rules || !value.notesSent || !value.findings) return false;
  const holdsAll = <T>(fields: JsonObject, tests: Tests<T>): boolean =>
    Object.keys(validFields(fields, tests)).length === Object.keys(fields).length;
  return holdsAll(value, SESSION) && (!isObject(value.mission) || holdsAll(value.mission, MISSION));
}

function validFields<T>(stored: JsonObject, tests: Tests<T>): Partial<T> {
  const entries = Object.entries(stored).filter(([key, value]) =>
    Object.hasOwn(tests, key) && tests[key as keyof T](value)
  );
  return Object.fromEntries(entries) as Partial<T>;
}
