import assert from "node:assert/strict";
import * as fc from "fast-check";
import { raiseWave, roundLimit } from "../../src/mission/counter.ts";
import * as machine from "../../src/mission/mission.ts";
import { resultOf } from "../../src/mission/outcome.ts";
import { atLeast } from "../../src/mode/levels.ts";

const start = () => machine.startMission({ kind: "fix-single", work: "fix", suggested: "lite", routed: "lite" }, 0);
const outcomeOf = (mission) => Object.values(resultOf(mission) ?? {}).join(" ") || undefined;
const turn = (edited, check, more = {}) => (mission) =>
  machine.endTurn(machine.noteWork(mission, { edited: edited ? ["a.js"] : [], check, ...more }, 0), more);
const verdict = (word) => (mission) => machine.hearVerdict(machine.hearAside(mission, false, 0), word);

const PROMPTS = {
  followUp: (mission) => machine.continueMission(mission, false, 0),
  complaint: (mission) => machine.continueMission(mission, true, 0),
  approval: verdict("approval"),
  commit: verdict("commit"),
  question: (mission) => machine.hearAside(mission, true, 0),
};
const STEPS = {
  ...PROMPTS,
  green: turn(true, "passed"),
  red: turn(true, "broken"),
  unexplained: turn(true, "failed"),
  disputed: turn(true, "passed", { dispute: "work" }),
  committed: turn(true, undefined, { committed: true }),
  asked: (mission) => ({ ...mission, fixesCheck: true }),
  edit: turn(true),
  rerunGreen: turn(false, "passed"),
  rerunRed: turn(false, "broken"),
  logPass: (mission) => machine.noteLog(mission, "pass"),
  logPartial: (mission) => machine.noteLog(mission, "partial"),
  raise: (mission) => machine.raiseMission(mission, { kind: "k", work: "refactor", suggested: "full", routed: "full" }),
};
const play = (steps) => steps.split(" ").reduce((mission, step) => STEPS[step](mission), start());

Deno.test("the user's word outranks a run, which outranks the model's word", () => {
  const outcomes = {
    edit: undefined,
    green: "pass check",
    logPartial: "partial log",
    logPass: "pass log",
    "edit logPass": "partial unchecked",
    "red logPass": "fail broken-check",
    "green edit": undefined,
    "green complaint": "fail complaint",
    "green complaint rerunGreen logPass": "fail complaint",
    "green complaint edit logPass": "partial reworked",
    "green complaint question": "partial complaint",
    "green complaint green": "pass check",
    "complaint edit approval": "pass approval",
    "edit commit": "pass commit",
    "edit commit edit": "pass commit",
    "red commit": "pass commit",
    "approval followUp edit": undefined,
    unexplained: undefined,
    "asked unexplained": "fail broken-check",
    "disputed approval": "partial disputed",
  };
  for (const [steps, outcome] of Object.entries(outcomes)) assert.equal(outcomeOf(play(steps)), outcome, steps);
});

Deno.test("a passing check after an edit, a commit or a log line, ends a mission until a follow-up comes", () => {
  const closing = {
    green: true,
    logPass: true,
    committed: true,
    "red logPass": false,
    "disputed logPass": false,
    "green question edit": false,
    "edit followUp rerunGreen": true,
    rerunGreen: false,
    "green complaint rerunGreen": false,
  };
  for (const [steps, expected] of Object.entries(closing)) assert.equal(play(steps).closing, expected, steps);
});

Deno.test("one failed attempt is one round, however it is reported", () => {
  const rounds = {
    red: 1,
    "red red": 1,
    "red complaint": 1,
    "red complaint red": 2,
    "red question complaint": 1,
    "red question red": 2,
    "green complaint": 1,
    rerunRed: 0,
    "red followUp followUp followUp": 1,
    "red followUp followUp followUp followUp followUp": 0,
    "red approval": 0,
    unexplained: 0,
    "asked unexplained": 1,
  };
  for (const [steps, expected] of Object.entries(rounds)) assert.equal(play(steps).failedRounds, expected, steps);
});

Deno.test("the waves come once each, by tier and level", () => {
  const limits = ["large", "medium", "small"].map((tier) => [roundLimit(tier, "lite"), roundLimit(tier, "ultra")]);
  assert.deepEqual(limits, [[4, 3], [3, 2], [2, 1]]);
  let mission = start();
  const lines = [1, 2, 3, 4].map(() => {
    const raised = raiseWave(PROMPTS.complaint(mission), 2);
    mission = raised.mission;
    return raised.line?.slice(0, 16);
  });
  assert.deepEqual(lines, [undefined, "[kasidit] Wave 1", undefined, "[kasidit] Wave 2"]);
});

Deno.test("over any run of steps, the level never drops, rounds never pass prompts, and a complaint is no pass", async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...Object.keys(STEPS)), { maxLength: 40, size: "max" }), (steps) => {
      let [mission, prompts] = [start(), 1];
      for (const step of steps) {
        const next = STEPS[step](Object.freeze(mission));
        if (step in PROMPTS) prompts++;
        assert.ok(atLeast(next.routed, mission.routed));
        assert.ok(next.failedRounds <= prompts && next.turns <= prompts);
        if (step === "complaint") assert.deepEqual([outcomeOf(next), next.closing], ["fail complaint", false]);
        mission = next;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
