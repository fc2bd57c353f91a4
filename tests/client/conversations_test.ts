import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { routes } from "../support/hooks.ts";
import { bash, tool } from "../support/model.ts";

const FIX = "fix the off-by-one error in the pagination helper";
const PROJECT = { "check.sh": "grep -q good page.js", ".kasidit/config.json": '{"checks":{"test":["sh check.sh"]}}' };
const attempt = (
  box,
  quality,
) => [bash(`echo "${quality} ${crypto.randomUUID()}" > ${box.path("page.js")}`), bash("sh check.sh")];
const results = (box) => routes(box).map(({ outcome, why }) => `${outcome} ${why}`);

Deno.test("a command that runs on Haiku leaves the tier alone, and /model changes it at once", async () => {
  using box = await installed({ ".claude/commands/quick.md": "---\nmodel: haiku\n---\nSay hello." });
  await using client = openClient(box, { args: ["--model", "opus"] });
  await client.say("hello");
  assert.match((await client.say("/quick")).requests[0].model, /haiku/);
  await client.say("/kasi full");
  assert.match((await client.say(FIX)).added, /Tier: Opus/);
  await client.say("/model haiku");
  const { added, requests } = await client.say("go on");
  assert.match(requests[0].model, /haiku/);
  assert.match(added, /Tier: Haiku/);
});

Deno.test("a client that resumes the session at every prompt shows the banner and the routing line once", async () => {
  using box = await installed();
  const shown = [];
  let args = [];
  for (const prompt of [FIX, "now add a test for it", "next, fix the typo in the footer of the invoice page"]) {
    await using client = openClient(box, { args });
    shown.push((await client.say(prompt)).notices);
    args = ["--resume", client.sessionId];
  }
  assert.deepEqual(shown, ["[kasidit] mode: router (default)\n[kasidit] routing → lite.", "", ""]);
});

Deno.test("a scheduled prompt is no complaint, however it is worded", async () => {
  using box = await installed();
  await using client = openClient(box, { args: ["--model", "haiku"] });
  const prompt = "the build is still failing, fix it";
  await client.say(FIX, [tool("CronCreate", { cron: "0 0 1 1 *", prompt })]);
  for (let time = 1; time <= 4; time++) assert.doesNotMatch((await client.say(prompt)).notices, /Wave/);
  assert.match((await client.say("/kasi-status")).result, /counter: 0\/2/);
});

Deno.test("a turn that meets one failure eight times is told that it is in a loop", async () => {
  using box = await installed(PROJECT);
  await using client = openClient(box);
  await client.say(FIX, Array.from({ length: 8 }, () => attempt(box, "bad")).flat());
  assert.match((await client.say("go on")).added, /\[kasidit\] Loop: the last turn met the same failure 8 times/);
  assert.doesNotMatch((await client.say("go on")).added, /Loop/);
});

Deno.test("the user corrects the mission in hand, by the command or from the model's shell, and that stands", async () => {
  using box = await installed(PROJECT);
  {
    await using client = openClient(box);
    await client.say(FIX, attempt(box, "good"));
    await client.say("/kasi-memory outcome fail");
    assert.deepEqual(results(box), ["fail corrected"]);
    await client.say("rename the total variable in invoice.js", [
      bash(`${box.home}/.local/bin/kasidit memory outcome pass`),
    ]);
    await client.say("thanks");
  }
  assert.deepEqual(results(box), ["fail corrected", "pass corrected"]);
});

Deno.test("kasidit missions makes of a real conversation what its hooks recorded, and writes nothing", async () => {
  using box = await installed(PROJECT);
  {
    await using client = openClient(box);
    await client.say(FIX, attempt(box, "good"));
    await client.say("what is a closure?");
    await client.say("next, add a CSV export to the reports page", attempt(box, "good"));
    await client.say("no, that's wrong");
  }
  const before = box.read(`${box.center}/route-memory.jsonl`);
  const { missions } = JSON.parse((await box.run(["missions", "--json"])).stdout);
  const facts = ({ kind, turns, tokens, outcome, why }) => ({ kind, turns, tokens, outcome, why });
  assert.deepEqual(results(box), ["pass check", "fail complaint"]);
  assert.deepEqual(missions.map(facts), routes(box).map(facts));
  assert.equal(box.read(`${box.center}/route-memory.jsonl`), before);
});
