import assert from "node:assert/strict";
import { hookSession, layersIn } from "../support/hooks.ts";
import { sandbox } from "../support/sandbox.ts";

const CONFIG = ".kasidit/config.json";
const FIX = "fix the off-by-one error in the pagination helper";

Deno.test("/kasi shows every layer", async () => {
  using box = sandbox({
    [CONFIG]: '{"mode":"full"}',
    "../home/.claude/skills/kasidit/center/config.json": '{"mode":"lite"}',
  });
  const block = `mode: full (project)
  session: -
  project: full (.kasidit/config.json)
  global:  lite (~/.claude/skills/kasidit/center/config.json)
  default: router`;
  const session = hookSession(box);
  for (const prompt of ["/kasi", "/KASI Status"]) assert.equal((await session.say(prompt)).answer, block);
  assert.ok((await box.run(["status"])).stdout.startsWith(`${block}\nmission: none\n`));
  assert.equal((await session.fire("SessionStart")).notices, "[kasidit] mode: full (project)");
});

Deno.test("a mistyped word gets the usage line and changes nothing", async () => {
  using box = sandbox();
  const session = hookSession(box);
  for (const words of ["ful", "full now", "parallel", "parallel 0", "parallel -2", "parallel 1.5"]) {
    assert.match((await session.say(`/kasi ${words}`)).answer, /^usage: \/kasi /);
  }
  assert.equal((await session.status()).source, "default");
});

Deno.test("talk about levels changes none", async () => {
  using box = sandbox();
  const session = hookSession(box);
  for (const prompt of ["what is kasidit ultra?", "don't use ultra", 'what does "stop kasidit" do?']) {
    const { answer, context } = await session.say(prompt);
    assert.deepEqual([answer, layersIn(context)], ["", []], prompt);
  }
  assert.equal((await session.status()).effective, "router");
});

Deno.test("reset says when a config still sets a level", async () => {
  using box = sandbox({ [CONFIG]: '{"mode":"full"}' });
  const session = hookSession(box);
  await session.say("Stop Kasidit");
  assert.equal((await session.status()).mode, "off");
  assert.match((await session.say("/kasi reset")).answer, /\.kasidit\/config\.json still sets full/);
});

Deno.test("a save that fails says why", async () => {
  using box = sandbox({ [CONFIG]: "{oops" });
  assert.match((await hookSession(box).say("/kasi save")).answer, /cannot read .*config\.json/);
  assert.equal(box.read(CONFIG), "{oops");
});

Deno.test("one session's level leaves another untouched", async () => {
  using box = sandbox();
  const [first, second] = [hookSession(box, "a"), hookSession(box, "b")];
  await first.say("/kasi ultra");
  assert.deepEqual(layersIn((await first.say(FIX)).context), ["lite", "full", "ultra"]);
  assert.deepEqual(layersIn((await second.say(FIX)).context), ["lite"]);
});

Deno.test("a level that the user set wins over the router, which then prints nothing", async () => {
  using box = sandbox({ [CONFIG]: '{"mode":"lite"}' });
  const session = hookSession(box);
  const { context, notices } = await session.say("run a security audit of the whole codebase");
  assert.deepEqual([layersIn(context), notices], [["lite"], ""]);
  assert.doesNotMatch(context, /routing/);
  assert.match((await session.status()).mission.kind, /^security-/);
});

Deno.test("off stays off and silent through commands and compaction", async () => {
  using box = sandbox();
  const session = hookSession(box);
  await session.say("/kasi off");
  assert.equal((await session.say("/kasi-security src")).stdout, "");
  assert.equal((await session.stop('[high] a.ts:1 is wrong\n[kasidit-memory] fact="x is y"')).stdout, "");
  assert.equal((await session.fire("SessionStart", { source: "compact" })).stdout, "");
  assert.equal((await session.say(FIX)).stdout, "");
  assert.ok(!box.exists(`${box.center}/memory.jsonl`));
});

Deno.test("a broken config is named once and skipped", async () => {
  using box = sandbox({ [CONFIG]: '{"mode": full}' });
  const session = hookSession(box);
  assert.match((await session.fire("SessionStart")).notices, /mode: router \(default\)\n.*config\.json.*line 1/);
  assert.equal((await session.say("hello")).notices, "");
});

Deno.test("the tier's text follows the model, and UI Override the mission", async () => {
  using box = sandbox({ [CONFIG]: '{"mode":"full"}' });
  const session = hookSession(box);
  await session.fire("SessionStart", { model: "claude-haiku-4-5" });
  const { context } = await session.say(FIX);
  assert.match(context, /Tier: Haiku/);
  assert.doesNotMatch(context, /UI Override/);
  await session.stop("ok", { model: "claude-opus-5-6" });
  const next = await session.say("next task: the header's colour and padding look wrong on mobile, fix the CSS");
  assert.match(next.context, /Tier: Opus.*replaces the earlier[^]*UI Override/);
});

Deno.test("/kasi-ui is its own UI Override, which the hook sends only once a compaction has taken that away", async () => {
  using box = sandbox();
  const session = hookSession(box);
  assert.doesNotMatch((await session.say("/kasi-ui the header")).context, /UI Override/);
  assert.match((await session.fire("SessionStart", { source: "compact" })).context, /UI Override/);
});

Deno.test("no tier or cap is named before the model is known, except a cap that holds on every tier", async () => {
  using box = sandbox();
  const session = hookSession(box);
  assert.doesNotMatch((await session.say("/kasi-review src")).context, /Tier:|at most \d/);
  await session.stop("Which part?", { model: "claude-haiku-4-5" });
  assert.match((await session.say("go on")).context, /Tier: Haiku[^]*at most 4/);
  assert.match((await hookSession(box, "three").say("/kasi-multi 3 tidy up")).context, /at most 3/);
  const known = hookSession(box, "known");
  await known.fire("SessionStart", { model: "claude-opus-5-6" });
  assert.match((await known.say("/kasi-multi tidy up")).context, /at most 6/);
});

Deno.test("ultra with long matching facts stays under the limit, with its rules whole", async () => {
  using box = sandbox({ [CONFIG]: '{"mode":"ultra"}' });
  const facts = Array.from(
    { length: 500 },
    (_, n) =>
      JSON.stringify({ fact: `the ${n % 100 ? "cart" : "pagination"} helper has quirk number ${n} `.repeat(20) }),
  );
  box.write(`${box.center}/memory.jsonl`, facts.join("\n"));
  const { stdout, context } = await hookSession(box).say(FIX);
  assert.ok(stdout.length < 10_000);
  assert.ok(context.includes((await box.run(["rules", "ultra"])).stdout.trim()));
  assert.match(context, /quirk number/);
});

Deno.test("a ~ in a variable is the home folder, not a folder in the project", async () => {
  using box = sandbox();
  await hookSession(box, "s1", { KASIDIT_CENTER: "~/center" }).say("/kasi full");
  assert.deepEqual([box.exists(`${box.home}/center/session-s1.json`), box.exists("~")], [true, false]);
});
