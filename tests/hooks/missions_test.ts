import assert from "node:assert/strict";
import { hookSession, payload, routes } from "../support/hooks.ts";
import { sandbox } from "../support/sandbox.ts";
import { conversation, FAIL, PASS } from "../verify/conversation.ts";

const FIX = "fix the off-by-one error in the pagination helper";
const LOG = "Done.\n[kasidit-log] kind=anything mode=ultra turns=9 outcome=pass";
const HOUR = 3_600_000;

Deno.test("each command raises the level as far and as long as the table says", async () => {
  const table = [
    [["init", "scaffold", "docs", "multi", "cascade"], "full", "router"],
    [["review", "fix", "ui"], "full", "full"],
    [["security"], "ultra", "ultra"],
    [["promote", "pull"], "lite", "router"],
    [["search", "sync"], "router", "router"],
  ];
  using box = sandbox();
  for (const [names, during, after] of table) {
    for (const name of names) {
      const session = hookSession(box, name);
      await session.say(`/kasi-${name} the auth migration`);
      assert.equal((await session.status()).effective, during, name);
      await session.stop();
      assert.equal((await session.status()).effective, after, name);
    }
  }
  assert.ok(!box.exists(".kasidit"));
});

Deno.test("a command never lowers a level, and lasts while its agents run", async () => {
  using box = sandbox({ ".kasidit/config.json": '{"mode":"full"}' });
  const session = hookSession(box);
  await session.say("/kasi-pull");
  assert.equal((await session.status()).effective, "full");
  await session.say("/kasi lite");
  await session.say("/kasi-multi 3 write tests");
  await session.stop("ok", { background_tasks: [{ id: "a1", type: "subagent", status: "running" }] });
  assert.equal((await session.status()).effective, "full");
  await session.stop("ok", { background_tasks: [{ id: "b1", type: "shell", status: "running" }] });
  assert.equal((await session.status()).effective, "lite");
});

Deno.test("a record is measured, and written only once the end is final", async () => {
  using box = sandbox();
  const session = hookSession(box);
  await session.say(FIX);
  await session.stop(LOG);
  assert.deepEqual([routes(box), (await session.status()).mission], [[], null]);
  await session.say("thanks");
  const [{ ts, ...record }, ...others] = routes(box);
  assert.match(ts, /^\d{4}-\d\d-\d\dT[\d:]{8}Z$/);
  assert.deepEqual(record, {
    kind: "fix-single",
    host: "claude",
    mode_used: "lite",
    turns: 1,
    outcome: "pass",
    why: "log",
    escalated_from: "router",
  });
  assert.deepEqual(others, []);
});

Deno.test("a mission with no sign of its outcome is not recorded", async () => {
  using box = sandbox();
  const session = hookSession(box);
  await session.say(FIX);
  await session.stop();
  await session.say("/kasi reset");
  assert.deepEqual([routes(box), (await session.status()).mission], [[], null]);
});

Deno.test("a host-injected prompt is not routed, not a turn and not logged", async () => {
  using box = sandbox();
  const session = hookSession(box, "s1", { KASIDIT_LOG_ENABLED: "1", KASIDIT_LOG_DIR: `${box.root}/logs` });
  assert.equal((await session.say("<task-notification>audit done</task-notification>")).stdout, "");
  assert.ok(!box.exists("../logs"));
  await session.say(FIX);
  await session.say("<task-notification>still failing</task-notification>");
  assert.equal((await session.status()).mission.turns, 1);
  assert.ok(box.exists("../logs"));
});

Deno.test("complaints bring both waves, and the second fails the mission", async () => {
  using box = sandbox();
  const session = hookSession(box);
  await session.say(FIX);
  const waves = [];
  for (let round = 1; round <= 4; round++) {
    await session.stop("Fixed.", { model: "claude-haiku-4-5" });
    waves.push(/^\[kasidit\] Wave \d/m.exec((await session.say("still failing")).context)?.[0]);
  }
  assert.deepEqual(waves, [undefined, "[kasidit] Wave 1", undefined, "[kasidit] Wave 2"]);
  assert.deepEqual(routes(box).map(({ outcome, turns }) => [outcome, turns]), [["fail", 5]]);
  assert.equal((await session.status()).effective, "router");
});

Deno.test("a mission ends after idle hours", async () => {
  using box = sandbox();
  const session = hookSession(box);
  await session.say(FIX);
  await session.say("works now, thanks");
  session.tamper(({ mission }) => mission.lastActive -= 5 * HOUR);
  assert.match((await session.say("hello")).context, /routing → off\. The lite rules given earlier no longer apply/);
  assert.deepEqual(routes(box).map(({ outcome }) => outcome), ["pass"]);
});

Deno.test("a new session records the mission of one that died, and removes those idle for 30 days", async () => {
  using box = sandbox();
  for (const [id, hours] of [["died", 5], ["old", 31 * 24], ["live", 1]]) {
    await hookSession(box, id).say(FIX);
    await hookSession(box, id).stop(LOG);
    const then = new Date(Date.now() - hours * HOUR);
    Deno.utimeSync(`${box.center}/session-${id}.json`, then, then);
  }
  const draft = box.write(`${box.center}/.session-died.json.7.tmp`, "{");
  Deno.utimeSync(draft, 1, 1);
  for (const id of ["new", "newer"]) await hookSession(box, id).fire("SessionStart");
  assert.ok(!box.exists(draft));
  assert.equal(routes(box).length, 2);
  assert.deepEqual(["died", "old", "live"].map((id) => box.exists(`${box.center}/session-${id}.json`)), [
    true,
    false,
    true,
  ]);
});

Deno.test("the word with which a new request opens decides the last mission's record", async () => {
  const cases = [
    ["ok", "works, thanks. now fix the footer colour in layout.css", ["pass"]],
    ["ok", "commit this and then add a search box to the orders page", ["pass"]],
    ["ok", "now fix the footer colour in layout.css", []],
    [LOG, "/kasi-fix still failing", ["fail"]],
    [LOG, "the signup form still doesn't work on Safari, can you fix it?", ["pass"]],
  ];
  for (const [message, prompt, outcomes] of cases) {
    using box = sandbox();
    const session = hookSession(box);
    await session.say(FIX);
    await session.stop(message);
    assert.match((await session.say(prompt)).context, /→/, prompt);
    assert.deepEqual(routes(box).map(({ outcome }) => outcome), outcomes, prompt);
  }
});

Deno.test("a vague first prompt gets the unclear line, and the answer to the model's question none", async () => {
  using box = sandbox();
  const session = hookSession(box);
  assert.match((await session.say("it's broken")).notices, /^\[kasidit\] unclear mission\. Using lite\./);
  await session.stop("What do you see, and where?");
  assert.equal((await session.say("a blank page after checkout, only on Safari")).stdout, "");
  await session.stop("Fixed. Anything else?");
  assert.match((await session.say("the search box doesn't work when the query has quotes")).context, /routing → lite/);
});

Deno.test("a prompt typed while a command runs does not end it, unless it starts a mission", async () => {
  using box = sandbox();
  const session = hookSession(box);
  await session.say("/kasi-docs react");
  assert.equal((await session.say("thanks")).stdout, "");
  assert.equal((await session.status()).effective, "full");
  await session.stop("ok", { background_tasks: [{ id: "a1", type: "subagent", status: "running" }] });
  await session.say(FIX);
  await session.stop();
  const { effective, mission } = await session.status();
  assert.deepEqual([effective, mission.kind], ["lite", "fix-single"]);
});

Deno.test("a prompt or a compaction inside an agent leaves the user's conversation alone", async () => {
  using box = sandbox();
  const session = hookSession(box);
  await session.say(FIX);
  for (
    const [event, fields] of [["UserPromptSubmit", { prompt: "/kasi off" }], ["SessionStart", { source: "compact" }]]
  ) {
    assert.equal((await session.fire(event, { ...fields, agent_id: "a1" })).stdout, "");
  }
});

Deno.test("verify and record each do their own part when run alone", async () => {
  using box = sandbox();
  const session = hookSession(box);
  const stdin = payload(box, "Stop", { last_assistant_message: `[kasidit-memory] fact="x is y"\n${LOG}` });
  await session.say(FIX);
  await box.run(["hook", "verify"], { stdin });
  assert.deepEqual([box.exists(`${box.center}/memory.jsonl`), (await session.status()).effective], [false, "lite"]);
  await box.run(["hook", "record"], { stdin });
  assert.deepEqual([box.records(`${box.center}/memory.jsonl`).length, (await session.status()).mission], [1, null]);
});

Deno.test("a level lowered in mid-mission is not credited with the work", async () => {
  using box = sandbox();
  const session = hookSession(box);
  for (const prompt of ["/kasi full", FIX, "/kasi lite", "now add a test for it", "works now", "/kasi reset"]) {
    await session.say(prompt);
  }
  assert.deepEqual(routes(box).map(({ mode_used, turns }) => [mode_used, turns]), [["full", 2]]);
});

Deno.test("a pass that the verifier disputes is recorded as partial, until a run or new work settles it", async () => {
  const claimsTooMuch = (chat) => chat.edit("a.js").shell("npm test", PASS).say("Tests pass and lint is clean.");
  const skipsTest = (chat) =>
    chat.edit("a.js").shell("npm test", FAIL).edit("a.test.js", 'test("a"', 'test.skip("a"').shell("npm test", PASS)
      .say("Fixed.");
  const cases = [
    [[claimsTooMuch], "partial"],
    [[claimsTooMuch, (chat) => chat.shell("npx eslint .").say("Done.")], "pass"],
    [[skipsTest], "partial"],
    [[skipsTest, (chat) => chat.shell("npm test", PASS).say("Done.")], "partial"],
  ];
  for (const [turns, expected] of cases) {
    using chat = conversation();
    const session = hookSession(chat, "s1");
    for (const [index, play] of turns.entries()) {
      const prompt = index === 0 ? FIX : "go on";
      await session.say(prompt);
      chat.time = Date.now() - 1000;
      play(chat.prompt(prompt));
      await session.stop("", { transcript_path: chat.transcript });
    }
    await session.fire("SessionEnd", { transcript_path: chat.transcript });
    assert.deepEqual(routes(chat).map(({ outcome }) => outcome), [expected]);
  }
});
