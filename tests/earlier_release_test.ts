import assert from "node:assert/strict";
import { REGISTRATIONS } from "../src/host/claude/registration.ts";
import { readResults } from "../src/checks/results.ts";
import { readRules } from "../src/standing/read.ts";
import { checkedOut } from "./support/checkout.ts";
import { hookSession, payload, routes } from "./support/hooks.ts";
import { linkExecutable, sandbox } from "./support/sandbox.ts";
import { filesOf, RELEASES, restoreHome } from "./support/used_home.ts";
import { conversation } from "./verify/conversation.ts";

/** A file as release 1.0 wrote it, moved into the sandbox. */
const stored = (box, name) =>
  checkedOut(`tests/fixtures/set_up/1.0/${name}`).text
    .replaceAll("/home/me", box.home).replaceAll('"/project"', `"${box.project}"`);

Deno.test("the hook entries of 1.0 still run, and an install replaces them", async () => {
  using box = sandbox();
  const entriesOf = (text) =>
    Object.entries(JSON.parse(text).hooks).flatMap(([event, groups]) =>
      groups.flatMap(({ hooks }) => hooks.map(({ args }) => ({ event, args })))
    );
  const outputs = [];
  for (const { event, args } of entriesOf(stored(box, "settings.json"))) {
    outputs.push((await box.run(args, { stdin: payload(box, event, { prompt: "fix the rounding bug" }) })).stdout);
  }
  assert.match(outputs.join(), /mode: router.*routing → lite/s);
  assert.ok(!box.exists(`${box.center}/errors.log`));

  const settings = box.write(`${box.claude}/settings.json`, stored(box, "settings.json"));
  assert.equal((await box.run(["install"])).code, 0);
  const events = entriesOf(box.read(settings)).map(({ event }) => event);
  assert.deepEqual(events, REGISTRATIONS.map(({ event }) => event));
});

Deno.test("a session of 1.0 keeps its level, its cap and its mission", async () => {
  using box = sandbox();
  box.write(`${box.center}/session-s1.json`, stored(box, "session-s1.json"));
  const session = hookSession(box);
  await session.stop("All tests pass.");
  const { mode, parallel, mission } = await session.status();
  assert.deepEqual([mode, parallel, mission.kind, mission.failed_rounds], ["full", 2, "fix-single", 1]);
  assert.ok(!box.exists(`${box.center}/errors.log`));
});

Deno.test("an index that 1.0 generated is still refreshed", async () => {
  using box = sandbox({ "src/cart.js": "// Prices the basket.\nexport const cart = [];\n" });
  for (const name of ["INDEX.md", "generated.json"]) box.write(`.kasidit/${name}`, stored(box, name));
  await box.run(["scaffold"]);
  assert.deepEqual(box.read(".kasidit/INDEX.md").match(/\w+ the basket/g), ["Prices the basket"]);
});

for (const release of RELEASES) {
  Deno.test(`a home that ${release} installed and used opens whole, and its open conversation goes on`, async () => {
    using chat = conversation();
    restoreHome(chat, release);
    linkExecutable(`${chat.home}/.local/bin/kasidit`);
    const { hooks } = JSON.parse(chat.read(`${chat.claude}/settings.json`));
    const fire = async (event, fields) => {
      const { command, args } = hooks[event][0].hooks[0];
      const stdin = payload(chat, event, fields);
      return (await chat.exec(command, args, { stdin, env: { CLAUDE_PROJECT_DIR: chat.project } })).stdout;
    };

    const { mode, parallel, mission, stores } = await hookSession(chat).status();
    assert.deepEqual([mode, parallel, mission.kind, mission.failed_rounds], ["full", 2, "feature-single-node", 1]);
    assert.deepEqual([stores.unreadable, stores.errors], [[], []]);
    const { stdout: listed } = await chat.run(["memory", "list"]);
    for (const text of ["in cents", "coupons in Redis", "sums the lines", "generated prices", "short sentences"]) {
      assert.ok(listed.includes(text), text);
    }
    assert.match(listed, /fix-single-node +lite +pass/);

    assert.match(await fire("UserPromptSubmit", { prompt: "are you sure?" }), /contradicted: claimed all tests pass/);
    Object.assign(chat, { time: Date.parse(chat.records("../s1.jsonl").at(-1).timestamp) });
    chat.prompt("are you sure?").say("All tests pass.");
    chat.write("../s1.jsonl", chat.read("../s1.jsonl") + chat.read(chat.transcript));
    assert.match(await fire("Stop", { last_assistant_message: "All tests pass." }), /`npm test` in turn 2 failed/);
    await fire("SessionEnd");
    assert.deepEqual(routes(chat).map(({ outcome }) => outcome), ["pass", "fail"]);
    assert.ok(!chat.exists(`${chat.center}/errors.log`));

    // Codex goes first: until a user approves its hooks, they are a fault to the doctor.
    for (const command of ["uninstall --host codex", "scaffold", "install", "doctor", "uninstall"]) {
      const { code, stdout, stderr } = await chat.run(command.split(" "));
      assert.equal(code, 0, stdout + stderr);
    }
    for (const path of [".claude/settings.json", ".codex/hooks.json"]) assert.ok(!chat.exists(`${chat.home}/${path}`));
  });
}

Deno.test("a command that came after the installed release is no fault to the doctor", async () => {
  using box = sandbox();
  linkExecutable(`${box.home}/.local/bin/kasidit`);
  await box.run(["install"]);
  Deno.removeSync(`${box.claude}/commands/kasi-check.md`);
  assert.equal((await box.run(["doctor"])).code, 1);
  const receipt = `${box.claude}/kasidit-install/receipt.json`;
  box.write(receipt, box.read(receipt).replace("commands/kasi-check.md", "commands/kasi-gone.md"));
  const { code, stdout } = await box.run(["doctor"]);
  assert.deepEqual([code, /warning +commands +1 file from another version/.test(stdout)], [0, true]);
});

Deno.test("the check results, bans, shared facts and runbooks of 1.1 open too", async () => {
  using box = sandbox();
  restoreHome(box, "1.1");
  const { test, lint } = readResults(box.center, box.project);
  assert.deepEqual([test.outcome, lint.outcome], ["failed", "passed"]);
  assert.deepEqual([...new Set(readRules(box).bans.map(({ action, target }) => `${action} ${target}`))], [
    "edit gen/**",
  ]);
  const session = hookSession(box, "s2");
  assert.match((await session.say("/kasi-runbook")).answer, /cart-fix/);
  assert.doesNotMatch((await session.say("/kasi-share")).answer, /coupons/);
  const { context } = await session.say("fix the rounding of coupons");
  assert.match(context, /The user's standing rules:[^[]*generated prices[^]*coupons in Redis/);
  assert.doesNotMatch(context, /The repository's rules/);
});

Deno.test("the Codex hook entries of 1.1 still run", async () => {
  using box = sandbox();
  restoreHome(box, "1.1");
  linkExecutable(`${box.home}/.local/bin/kasidit`);
  const { hooks } = JSON.parse(box.read(`${box.home}/.codex/hooks.json`));
  const outputs = [];
  for (const [event, groups] of Object.entries(hooks)) {
    const stdin = payload(box, event, { prompt: "fix the rounding of coupons" }, "s2");
    for (const { command } of groups.flatMap((group) => group.hooks)) {
      outputs.push((await box.exec("sh", ["-c", command], { stdin })).stdout);
    }
  }
  assert.match(outputs.join(), /routing → lite.*coupons in Redis/s);
  assert.ok(!box.exists(`${box.center}/errors.log`));
});

Deno.test("an export of 1.1 is imported whole", async () => {
  using box = sandbox();
  const path = box.write("../export.json", filesOf("1.1")["home/export.json"].replaceAll("/ROOT", box.root));
  const { code, stderr } = await box.run(["memory", "import", path]);
  assert.deepEqual([code, stderr], [0, ""]);
  const { stdout } = await box.run(["memory", "list", "--all"]);
  for (const text of ["in cents", "coupons in Redis", "sums the lines", "short sentences", "fix-single-node"]) {
    assert.ok(stdout.includes(text), text);
  }
});
