import assert from "node:assert/strict";
import { installed, IS_OLDEST, openClient } from "../support/client.ts";
import { agent, textOf } from "../support/model.ts";

const calls = (amount, extra = {}) => Array.from({ length: amount }, () => agent("WORKER", extra));
const denials = (text) => text.match(/may run at once/g)?.length ?? 0;

/** Agents that work until they are released. `started` settles once `amount` of them are at it. */
function busyAgents(amount) {
  const [started, released] = [Promise.withResolvers(), Promise.withResolvers()];
  let working = 0;
  const work = () => {
    if (++working === amount) started.resolve();
    return released.promise;
  };
  return {
    scripts: { WORKER: Array(10).fill(work) },
    started: started.promise,
    release: () => released.resolve("done"),
  };
}

async function haikuAtFull(box) {
  const client = openClient(box, { args: ["--model", "haiku"] });
  await client.say("/kasi full");
  // The oldest client names the model only after a turn.
  if (IS_OLDEST) await client.say("hello");
  return client;
}

Deno.test("4 of 6 parallel agents run on Haiku, each with the agent rules", async () => {
  using box = await installed();
  await using client = await haikuAtFull(box);
  const busy = busyAgents(4);
  const wait = () => busy.started.then(busy.release).then(() => "waiting");
  const six = calls(6, { run_in_background: true });
  const turn = await client.say("review the cart", [six, wait], busy.scripts);
  assert.deepEqual([turn.agentRequests.length, denials(turn.context)], [4, 2]);
  assert.match(textOf(turn.agentRequests[0]), /\[kasidit\] agent rules[^]*kasidit-memory/);
});

for (const run_in_background of [false, true]) {
  Deno.test(`after an interrupt of 4 ${run_in_background ? "background" : "foreground"} agents, no call is denied`, async () => {
    using box = await installed();
    await using client = await haikuAtFull(box);
    const busy = busyAgents(4);
    const turn = client.say("review the cart", [calls(4, { run_in_background })], busy.scripts);
    await busy.started;
    // The oldest client ends no turn while a background agent runs.
    if (run_in_background && !IS_OLDEST) await turn;
    client.interrupt();
    await turn;
    const again = await client.say("try again", [calls(4, { run_in_background: false })]);
    busy.release();
    assert.deepEqual([again.agentRequests.length, denials(again.context)], [4, 0]);
  });
}

Deno.test("calls for an unknown agent leave no slot taken", async () => {
  using box = await installed();
  await using client = await haikuAtFull(box);
  const turn = await client.say("review the cart", [
    calls(4, { subagent_type: "nope" }),
    calls(4, { run_in_background: false }),
  ]);
  assert.deepEqual([turn.agentRequests.length, denials(turn.context)], [4, 0]);
});

Deno.test("at ultra a call without the brief is denied, and told the lines that let it through", async () => {
  using box = await installed();
  await using client = openClient(box);
  await client.say("/kasi ultra");
  const call = (prompt) => agent(`MISSION: a\nINPUTS: b\n${prompt}`, { run_in_background: false });
  const linesAskedFor = ({ messages }) =>
    textOf(messages.slice(messages.findLastIndex(({ role }) => role === "assistant"))).match(/^[A-Z ]+: <.+>/gm).join(
      "\n",
    );
  const turn = await client.say("review the cart", [call(""), (request) => call(linesAskedFor(request))]);
  assert.match(turn.context, /brief lacks CONSTRAINTS, EXPECTED OUTPUT, DONE WHEN/);
  assert.equal(turn.agentRequests.length, 1);
});
