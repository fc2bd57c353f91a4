import assert from "node:assert/strict";
import { hookSession } from "../support/hooks.ts";
import { sandbox } from "../support/sandbox.ts";

const WHICH = "Which item?\n1. knowledge releasing\n2. knowledge tape-traps";
const CHECKS = "Notes written. Shall I write these checks to the config?";
const DONE = "Done.\n[kasidit-log] outcome=pass";

Deno.test("answers to a command's questions keep its level and start no mission, until it completes", async () => {
  using box = sandbox();
  const session = hookSession(box);
  await session.say("/kasi-promote");
  for (const [question, answer] of [[WHICH, "releasing"], ["It names a customer. Go on?", "no, tape-traps instead"]]) {
    await session.stop(question);
    assert.equal((await session.say(answer)).stdout, "", answer);
    const { effective, mission } = await session.status();
    assert.deepEqual([effective, mission ?? undefined], ["lite", undefined], answer);
  }
  await session.stop(DONE);
  assert.match((await session.say("thanks")).context, /lite rules given earlier no longer apply/);
});

Deno.test("an answer goes on with a heavy command's own mission", async () => {
  using box = sandbox();
  const cases = [
    ["/kasi-init", CHECKS, "1, and yes"],
    ["/kasi-docs", "Pick one:\n1. hono\n2. react", "react"],
    ["/kasi-cascade split the parser", "The plan changes the schema. OK?", "go ahead"],
    ["/kasi-fix the total", "What should happen?", "It should round half up and show two decimals"],
  ];
  for (const [index, [command, question, answer]] of cases.entries()) {
    const session = hookSession(box, `s${index}`);
    await session.say(command);
    await session.stop(question);
    assert.doesNotMatch((await session.say(answer)).context, /no longer apply|routing/, command);
    const { effective, mission } = await session.status();
    assert.deepEqual([effective, mission.turns], ["full", 2], command);
  }
});

Deno.test("other work, a log line or a level that the user sets ends the command all the same", async () => {
  using box = sandbox();
  const cases = [
    [CHECKS, ["fix the off-by-one error in the pagination helper"]],
    [`${CHECKS}\n${DONE}`, ["yes"]],
    [CHECKS, ["/kasi lite", "yes"]],
  ];
  for (const [index, [message, prompts]] of cases.entries()) {
    const session = hookSession(box, `s${index}`);
    await session.say("/kasi-init");
    await session.stop(message);
    for (const prompt of prompts) await session.say(prompt);
    assert.equal((await session.status()).effective, "lite", prompts[0]);
  }
});

Deno.test("a choice between two copies answers the command, however its question was put", async () => {
  using box = sandbox();
  const cases = [
    ["Which do you want to keep?", "keep mine", true],
    ["Which copy stays?\n1. The project's\n2. The center's", "Keep mine.", true],
    ["They differ. Which one stays:\n- the project's\n- the center's", "take theirs", true],
    ["Choose one:\n(a) the project's\n(b) the center's", "keep mine", true],
    ["Let me know which to keep.", "keep mine", true],
    ["Let me know which to keep.", "fix the off-by-one error in the pagination helper of mine", false],
    ["Copied the checklist, which is built in.", "keep mine", false],
  ];
  for (const [index, [question, answer, isAnswer]] of cases.entries()) {
    const session = hookSession(box, `s${index}`);
    await session.say("/kasi-pull checklist security-node");
    await session.stop(question);
    await session.say(answer);
    assert.equal(!(await session.status()).mission, isAnswer, `${question} ${answer}`);
  }
});
