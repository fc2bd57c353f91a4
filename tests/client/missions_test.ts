import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { layersIn, routes } from "../support/hooks.ts";
import { bash, TOKENS_PER_MESSAGE, tool } from "../support/model.ts";

const FIX = "fix the off-by-one error in the pagination helper";
const PROJECT = {
  "check.sh": "grep -q good src/page.js",
  ".kasidit/config.json": '{"checks":{"test":["sh check.sh"]}}',
  "src/old.js": "one\ntwo\n",
};
const attempt = (box, quality) => [
  bash(`echo "${quality} ${crypto.randomUUID()}" > ${box.path("src/page.js")}`),
  bash("sh check.sh"),
];

Deno.test("a conversation goes through chat, a fix, a follow-up, an audit, a heavy command and the revert", async () => {
  using box = await installed();
  await using client = openClient(box);
  const chat = await client.say("hi, how are you?");
  assert.deepEqual(layersIn(chat.context), []);
  assert.doesNotMatch(chat.notices, /routing/);
  assert.match((await client.say(FIX)).notices, /^\[kasidit\] routing → lite\./);
  for (const prompt of ["now add a test for it", "what is a closure?", "yes"]) {
    const { notices, added } = await client.say(prompt);
    assert.doesNotMatch(notices + added, /\[kasidit/, prompt);
  }
  const audit = await client.say("audit the whole API for OWASP issues");
  assert.match(audit.notices, /routing → ultra recommended/);
  assert.deepEqual(layersIn(audit.added), ["full"]);
  const heavy = await client.say("/kasi-security src", [
    "Clean.\n[kasidit-log] kind=security mode=ultra turns=1 outcome=pass",
  ]);
  assert.deepEqual(layersIn(heavy.added), ["ultra"]);
  const revert = await client.say("thanks");
  assert.match(
    revert.added,
    /\[kasidit\] routing → off\. The lite, full and ultra rules given earlier no longer apply/,
  );
  assert.equal(revert.notices, "");
});

Deno.test('"ok, do it" takes its kind from the proposal', async () => {
  using box = await installed();
  await using client = openClient(box);
  await client.say("what is a monorepo?", [
    "One repository. Want me to refactor the billing module across all services?",
  ]);
  assert.match((await client.say("ok, do it")).added, /routing → full recommended\. kind=refactor-/);
});

Deno.test("a pass that the user disputes is no pass: the mission goes on, also after a resume, as one record", async () => {
  using box = await installed(PROJECT);
  const first = openClient(box);
  await first.say(FIX, attempt(box, "good"));
  await first.close();
  assert.deepEqual(routes(box).map(({ outcome, tokens }) => [outcome, tokens]), [["pass", 3 * TOKENS_PER_MESSAGE]]);
  const second = openClient(box, { args: ["--resume", first.sessionId] });
  const { context, notices } = await second.say("still broken");
  await second.close();
  assert.deepEqual(layersIn(context), ["lite"]);
  assert.doesNotMatch(notices, /routing/);
  assert.deepEqual(routes(box).map(({ outcome, turns, tokens }) => [outcome, turns, tokens]), [[
    "fail",
    2,
    4 * TOKENS_PER_MESSAGE,
  ]]);
});

Deno.test("failing checks bring both waves, and red-green work in one turn costs no round", async () => {
  using box = await installed(PROJECT);
  await using client = openClient(box, { args: ["--model", "haiku"] });
  await client.say(FIX, [...attempt(box, "bad"), ...attempt(box, "good")]);
  const heard = [];
  for (let round = 1; round <= 4; round++) {
    heard.push(/\[kasidit\] Wave \d/.exec((await client.say("try again", attempt(box, "bad"))).added)?.[0]);
  }
  assert.deepEqual(heard, [undefined, undefined, "[kasidit] Wave 1", undefined]);
  assert.deepEqual(routes(box).map(({ outcome }) => outcome), ["fail"]);
  assert.match((await client.say("what now?")).added, /\[kasidit\] Wave 2/);
});

const CLAIM = "- [high] src/old.js:2 drops the last page";

Deno.test("a finding reaches the user at once and the model with the next prompt, once each", async () => {
  using box = await installed(PROJECT);
  await using client = openClient(box);
  const turn = await client.say(FIX, [CLAIM]);
  assert.match(turn.notices, /\[kasidit-verify\] downgraded 1 \[high\] → \[medium\]: src\/old\.js:2 was never read/);
  assert.equal(turn.requests.length, 1);
  const next = await client.say("go on");
  assert.deepEqual([/\[kasidit-verify\] downgraded/.test(next.added), next.notices], [true, ""]);
  assert.doesNotMatch((await client.say("go on")).added, /kasidit-verify/);
});

Deno.test("verify: false silences findings below ultra, where a turn is sent back once per prompt", async () => {
  using box = await installed({ ...PROJECT, ".kasidit/config.json": '{"verify":false}' });
  await using client = openClient(box);
  assert.doesNotMatch((await client.say(FIX, [CLAIM])).notices, /kasidit-verify/);
  await client.say("/kasi ultra");
  const stubborn = await client.say("go on", [CLAIM, `${CLAIM}\n- [high] check.sh:1 is wrong too`]);
  assert.equal(stubborn.requests.length, 2);
  assert.match(stubborn.added, /\[kasidit-verify\] downgraded[^]*withdraw/);
  const mended = await client.say("go on", [
    "[high] src/old.js:1 is unused",
    tool("Read", { file_path: box.path("src/old.js") }),
    CLAIM,
  ]);
  assert.deepEqual([mended.requests.length, mended.notices], [3, ""]);
});
