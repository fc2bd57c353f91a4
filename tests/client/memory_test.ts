import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { routes } from "../support/hooks.ts";
import { agent, bash, TOKENS_PER_MESSAGE } from "../support/model.ts";

const FIX = "fix the off-by-one error in the billing helper";
const fact = (text) => `[kasidit-memory] fact="${text}"`;
const log = (outcome) => `[kasidit-log] kind=fix-single mode=lite turns=1 outcome=${outcome}`;

/** The facts stored since the last call. Emptying the store keeps its own check for repeats from hiding one. */
function takeFacts(box) {
  const facts = box.records(`${box.center}/memory.jsonl`).map((record) => record.fact);
  box.write(`${box.center}/memory.jsonl`, "");
  return facts;
}

Deno.test("failed missions change how a new conversation is routed, and it is given a fact from the first", async () => {
  using box = await installed();
  for (const learned of [fact("billing runs on PHP 7.4"), fact("avatars are cached"), ""]) {
    await using client = openClient(box);
    const { notices, context } = await client.say(FIX, [`No luck.\n${learned}\n${log("fail")}`]);
    assert.match(context, /routing → lite\. .*\[unsure, low-history\]/);
    assert.equal(notices.includes("[kasidit] saved fact"), learned !== "");
  }
  assert.deepEqual(
    routes(box).map(({ outcome, tokens }) => [outcome, tokens]),
    Array(3).fill(["fail", TOKENS_PER_MESSAGE]),
  );

  await using client = openClient(box);
  const { notices, context } = await client.say(FIX);
  assert.match(context, /routing → full recommended\. .*history=0\/3/);
  assert.match(notices, /\[kasidit\] history: lite succeeded 0\/3 for this kind\. Using full\./);
  assert.match(context, /\[kasidit\] full rules[^]*- fact: billing runs on PHP 7\.4/);
  assert.doesNotMatch(context, /avatars/);
  assert.doesNotMatch((await client.say("now add a billing test for it")).added, /PHP 7\.4/);

  const forgotten = await client.say("/kasi-memory forget fix-single");
  assert.deepEqual([forgotten.requests, routes(box)], [[], []]);
  assert.match(JSON.stringify(forgotten.events), /forgot 3 missions/);
});

Deno.test("a line is stored once across compaction, resume and fork", async () => {
  using box = await installed();
  const first = openClient(box);
  await first.say(FIX, [[fact("early in the turn"), bash("true")], fact("last in the turn")]);
  assert.deepEqual(takeFacts(box), ["early in the turn", "last in the turn"]);
  await first.say("/compact", [`Summary.\n${fact("last in the turn")}`]);
  await first.say("go on", [fact("after compaction")]);
  assert.deepEqual(takeFacts(box), ["after compaction"]);
  await first.close();
  for (const flags of [[], ["--fork-session"]]) {
    const client = openClient(box, { args: ["--resume", first.sessionId, ...flags] });
    await client.say("go on", [fact(`resumed ${flags.length}`)]);
    await client.close();
    assert.deepEqual(takeFacts(box), [`resumed ${flags.length}`]);
  }
});

Deno.test("a turn that is sent back has its lines stored once", async () => {
  using box = await installed({ ".kasidit/config.json": '{"mode":"ultra"}' });
  const client = openClient(box);
  const { requests, notices } = await client.say(FIX, [
    `All tests pass.\n${fact("before the send-back")}\n${log("pass")}`,
    `I did not run them.\n${fact("after the send-back")}\n${log("partial")}`,
  ]);
  assert.equal(requests.length, 2);
  assert.equal(notices.match(/saved fact/g).length, 2);
  assert.deepEqual(takeFacts(box), ["before the send-back", "after the send-back"]);
  await client.close();
  assert.deepEqual([takeFacts(box), routes(box).map(({ outcome }) => outcome)], [[], ["partial"]]);
});

Deno.test("an agent's lines and tokens count once, and what the model only read or quoted never does", async () => {
  using box = await installed({ "notes.txt": fact("from a file") });
  const client = openClient(box);
  const { requests, agentRequests } = await client.say(`${FIX}\n${fact("from a prompt")}`, [
    bash("cat notes.txt"),
    agent("LOOK around", { run_in_background: false }),
    `\`\`\`\n${fact("from a fence")}\n\`\`\`\n> ${fact("from a quote")}\n\n${log("pass")}`,
  ], { LOOK: [`${fact("from an agent")}\n${log("fail")}`] });
  assert.deepEqual(takeFacts(box), ["from an agent"]);
  await client.close();
  assert.deepEqual(takeFacts(box), []);
  const used = (requests.length + agentRequests.length) * TOKENS_PER_MESSAGE;
  assert.deepEqual(routes(box).map(({ outcome, tokens }) => [outcome, tokens]), [["pass", used]]);
});

Deno.test("lines are stored without a transcript, and never under off", async () => {
  using box = await installed();
  await using unsaved = openClient(box, { args: ["--no-session-persistence"] });
  await unsaved.say(FIX, [fact("no transcript")]);
  assert.deepEqual(takeFacts(box), ["no transcript"]);
  await using client = openClient(box);
  await client.say("/kasi off");
  await client.say(FIX, [fact("while off")]);
  await client.say("/kasi lite");
  await client.say(FIX, [fact("back on")]);
  assert.deepEqual(takeFacts(box), ["back on"]);
});
