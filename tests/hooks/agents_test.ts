import assert from "node:assert/strict";
import { missingFromBrief } from "../../src/session/brief.ts";
import { hookSession } from "../support/hooks.ts";
import { sandbox } from "../support/sandbox.ts";

const HAIKU = "claude-haiku-4-5";

async function sessionAt(box, level) {
  const session = hookSession(box);
  await session.say(`/kasi ${level}`);
  await session.say("look at the cart");
  const call = (id, model = HAIKU) => session.fire("PreToolUse", { model, tool_use_id: id });
  /** Makes `amount` agent calls at once, and counts those allowed. */
  const allowed = async (amount, model) => {
    const replies = await Promise.all(Array.from({ length: amount }, () => call(crypto.randomUUID(), model)));
    return replies.filter(({ denial }) => !denial).length;
  };
  return { ...session, call, allowed };
}

Deno.test("concurrent calls get exactly the tier's slots from full up, and all they ask for below", async () => {
  for (const [level, model, expected] of [["full", HAIKU, 4], ["full", "claude-opus-5-6", 10], ["lite", HAIKU, 12]]) {
    using box = sandbox();
    assert.equal(await (await sessionAt(box, level)).allowed(12, model), expected);
  }
});

Deno.test("/kasi parallel lowers the cap, never raises it, and tells the model", async () => {
  using box = sandbox();
  const session = await sessionAt(box, "full");
  await session.say("/kasi parallel 1");
  assert.match((await session.say("go on")).context, /one agent at a time/);
  assert.equal(await session.allowed(3), 1);
  assert.match((await session.say("/kasi parallel 9")).answer, /haiku allows 4/);
});

Deno.test("fan-out is expected where the user asked for heavy work, and optional where the router did", async () => {
  using box = sandbox();
  const texts = {
    "refactor the billing module across all services": /where the parts are independent/,
    "/kasi-review src": /at least 2 agents/,
    "/kasi-multi 1 tidy up": /one agent at a time/,
  };
  for (const [prompt, text] of Object.entries(texts)) {
    assert.match((await hookSession(box, prompt).say(prompt)).context, text);
  }
});

Deno.test("a slot is freed when its agent ends, fails to start or never starts", async () => {
  using box = sandbox();
  const session = await sessionAt(box, "full");
  await session.allowed(4);
  await session.fire("SubagentStart");
  await session.fire("SubagentStop");
  await session.fire("PostToolUseFailure");
  assert.equal(await session.allowed(4), 2);
  session.tamper(({ slots }) => slots.starting.forEach((call) => call.at -= 60_000));
  assert.equal(await session.allowed(5), 4);
});

Deno.test("a stop sets the slots to the host's own list of agents", async () => {
  using box = sandbox();
  const session = await sessionAt(box, "full");
  await session.allowed(4);
  const background_tasks = [{ id: "a1", type: "subagent" }, { id: "b1", type: "shell" }];
  await session.stop("ok", { background_tasks });
  await session.say("<task-notification>a2 is done</task-notification>");
  assert.equal(await session.allowed(4), 3);
});

Deno.test("a brief may use labels or Markdown headings, but not words in passing", () => {
  assert.deepEqual(
    missingFromBrief("## Mission\nx\n**Inputs:** x\n- constraints: x\nEXPECTED OUTPUT: x. DONE WHEN: x"),
    [],
  );
  assert.deepEqual(missingFromBrief("MISSION: check the inputs\nEXPECTED_OUTPUT: x"), [
    "INPUTS",
    "CONSTRAINTS",
    "DONE WHEN",
  ]);
});

Deno.test("an agent is sent the labels and the care of a shared tree unless its own text has them", async () => {
  using box = sandbox();
  const session = await sessionAt(box, "full");
  const start = async (type) => (await session.fire("SubagentStart", { agent_id: type, agent_type: type })).context;
  assert.match(await start("general-purpose"), /\[high\].*never commit, stash/);
  for (const type of ["test-writer", "kasidit:bug-hunter"]) {
    const context = await start(type);
    assert.match(context, /agent rules[^]*kasidit-memory/);
    assert.doesNotMatch(context, /\[high\]|stash/);
  }
});
