import assert from "node:assert/strict";
import { withLock } from "../../src/store/lock.ts";
import { hookArguments, hookSession, layersIn, payload, routes } from "../support/hooks.ts";
import { EXECUTABLE, sandbox } from "../support/sandbox.ts";

const FIX = "fix the off-by-one error in the pagination helper";
const errors = (box) => box.read(`${box.center}/errors.log`);

Deno.test("a hook exits 0 and prints nothing, whatever it is given", async () => {
  using box = sandbox();
  const good = payload(box, "UserPromptSubmit");
  const calls = [
    [["hook"], good],
    [["hook", "nope", "--flag", "constructor"], good],
    ...["", "not json", "[]", '{"hook_event_name":1}', good.slice(0, 40), new Uint8Array([0xff, 0, 0x7b])]
      .map((stdin) => [["hook", "route"], stdin]),
    [["hook", "route", "verify", "agents"], payload(box, "Notification")],
  ];
  for (const [args, stdin] of calls) {
    assert.deepEqual(await box.run(args, { stdin }), { code: 0, stdout: "", stderr: "" });
  }
  assert.match(errors(box), /hook nope: unknown hook/);
});

Deno.test("stdin past its limits is refused, under a cap on memory", async () => {
  using box = sandbox();
  for (const stdin of [`{"prompt":"${"x".repeat(40_000_000)}`, "[".repeat(1_000_000)]) {
    const capped = await box.exec("sh", ["-c", 'ulimit -d 1500000 && exec "$0" hook route', EXECUTABLE], { stdin });
    assert.deepEqual([capped.code, capped.stdout], [0, ""]);
  }
  assert.match(errors(box), /larger than the limit of 32 MB\n.*nested deeper than the limit of 256/);
});

Deno.test("a hook answers and exits while stdin stays open, also when the JSON never ends", async () => {
  using box = sandbox();
  for (
    const [input, output] of [[payload(box, "UserPromptSubmit", { prompt: `${FIX} }"{` }), /routing → lite/], [
      '{"a":',
      /^$/,
    ]]
  ) {
    const options = { args: ["hook", "route"], env: box.env, clearEnv: true, stdin: "piped", stdout: "piped" };
    const child = new Deno.Command(EXECUTABLE, options).spawn();
    const writer = child.stdin.getWriter();
    await writer.write(new TextEncoder().encode(input));
    const [{ code }, stdout] = await Promise.all([child.status, new Response(child.stdout).text()]);
    assert.equal(code, 0);
    assert.match(stdout, output);
    await writer.close();
  }
});

Deno.test("odd and huge prompts go through without an error", async () => {
  using box = sandbox();
  const prompts = [
    "",
    "\ud800",
    '"'.repeat(5_000_000),
    "`".repeat(5_000_000),
    `/x ${'"'.repeat(60)}`,
    "<ide_a>".repeat(500_000),
  ];
  for (const prompt of prompts) assert.equal((await hookSession(box).say(prompt)).answer, "");
  assert.ok(!box.exists(`${box.center}/errors.log`));
});

Deno.test("corrupt session state costs neither the prompt's rules nor the user's level", async () => {
  using box = sandbox();
  const session = hookSession(box);
  for (const content of ["", '{"mode":', "[]", '{"mode":7}']) {
    box.write(`${box.center}/session-s1.json`, content);
    assert.deepEqual(layersIn((await session.say(FIX)).context), ["lite"]);
  }
  box.write(`${box.center}/session-s1.json`, '{"mode":"full","rules":null,"slots":3,"mission":{"kind":[]}}');
  assert.deepEqual(layersIn((await session.say(FIX)).context), ["lite", "full"]);
});

Deno.test("a session id cannot lead out of the center", async () => {
  using box = sandbox();
  await hookSession(box, "../../../../../escape").say(FIX);
  assert.deepEqual([...Deno.readDirSync(box.home)].map(({ name }) => name), [".claude"]);
});

Deno.test("a held lock lets the prompt and an agent call through", async () => {
  using box = sandbox();
  const session = hookSession(box);
  await session.say("/kasi ultra");
  const replies = await withLock(
    box.center,
    "session-s1",
    () => Promise.all([session.say(FIX), session.fire("PreToolUse")]),
  );
  assert.deepEqual(replies.map(({ stdout }) => stdout), ["", ""]);
  assert.match(errors(box), /another process holds it/);
  assert.deepEqual(layersIn((await session.say(FIX)).context), ["lite", "full", "ultra"]);
});

Deno.test("a home that is missing is made; with none, or one that cannot be written, the prompt goes through", async () => {
  using box = sandbox({ file: "" });
  assert.match((await hookSession(box, "s1", { HOME: `${box.root}/new` }).say(FIX)).notices, /routing → lite/);
  assert.equal(Deno.statSync(`${box.root}/new/.claude/skills/kasidit/center`).mode & 0o777, 0o700);
  for (const HOME of ["", "/proc/kasidit", box.path("file")]) {
    assert.equal((await hookSession(box, "s1", { HOME }).say(FIX)).stdout, "");
  }
  assert.match((await hookSession(box, "s1", { HOME: box.path("file") }).fire("SessionStart")).notices, /not working/);
});

Deno.test("when no file can grow, as on a full disk, nothing stored is lost and the next run works", async () => {
  const config = '{"mode":"lite"} // ours';
  using box = sandbox({ ".kasidit/config.json": config });
  const session = hookSession(box);
  await session.say("/kasi full");
  await session.stop('[kasidit-memory] fact="billing runs on PHP 7.4"');
  const full = (args, stdin) =>
    box.exec("sh", ["-c", 'trap "" XFSZ; ulimit -f 0; exec "$0" "$@"', EXECUTABLE, ...args], { stdin });
  const events = [["UserPromptSubmit", { prompt: FIX }], ["Stop", {
    last_assistant_message: '[kasidit-memory] fact="x is y"',
  }]];
  for (const [event, fields] of events) {
    assert.equal((await full(hookArguments(event), payload(box, event, fields))).code, 0);
  }
  assert.equal((await full(["mode", "ultra", "--project"])).code, 1);
  assert.deepEqual([box.read(".kasidit/config.json"), [...Deno.readDirSync(box.path(".kasidit"))].length], [config, 1]);
  assert.deepEqual(box.records(`${box.center}/memory.jsonl`).map(({ fact }) => fact), ["billing runs on PHP 7.4"]);
  assert.deepEqual(layersIn((await session.say(FIX)).context), ["lite", "full"]);
});

Deno.test("50 sessions at once lose, double and tear no record", async () => {
  using box = sandbox();
  await Promise.all(Array.from({ length: 50 }, async (_, n) => {
    const session = hookSession(box, `s${n}`);
    await session.say(FIX);
    await session.stop(
      `[kasidit-memory] fact="service ${n} has its own queue"\n[kasidit-log] kind=x mode=lite turns=1 outcome=pass`,
    );
    await session.fire("SessionEnd");
  }));
  const facts = box.records(`${box.center}/memory.jsonl`).map(({ fact }) => fact);
  assert.deepEqual([routes(box).length, facts.length, new Set(facts).size], [50, 50, 50]);
});

Deno.test("an object where a payload or a config should have text is passed over", async () => {
  const odd = { toString: 0 };
  using box = sandbox({ ".kasidit/config.json": JSON.stringify({ mode: "lite", verify: odd }) });
  await hookSession(box).stop("ok", { background_tasks: [{ id: odd, type: odd }] });
  assert.ok(!box.exists(`${box.center}/errors.log`));
  assert.equal((await hookSession(box).status()).mode, "lite");
});
