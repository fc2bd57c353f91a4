import assert from "node:assert/strict";
import { CODEX } from "../../scripts/client.ts";
import { readEvents } from "../../src/host/transcript/read.ts";
import { installed, openClient } from "../support/client.ts";
import { openCodex } from "../support/codex.ts";
import { codexTool, inputText, patch, script } from "../support/codex_model.ts";
import { layersIn } from "../support/hooks.ts";
import { agent, bash } from "../support/model.ts";
import { sandbox } from "../support/sandbox.ts";

const FIX = "fix the off-by-one error in the cart total";
const [BREAK, TWEAK] = ["bad", "good 1"].map((line) => patch(`*** Update File: src/cart.js\n@@\n-good\n+${line}`));
const CHECK = bash("sh check.sh");
const kasidit = (words) => bash(`~/.local/bin/kasidit ${words}`);
const team = (name, input) => codexTool(name, input, "collaboration");
const WAIT = team("wait_agent", { timeout_ms: 30_000 });

async function shop(config = {}, files = {}) {
  const box = await installed({
    "check.sh": "grep -q good src/cart.js",
    ".kasidit/config.json": JSON.stringify({ checks: { test: ["sh check.sh"] }, ...config }),
    "src/cart.js": "good\n",
    ...files,
  }, ["--host", "codex"]);
  await box.git("init", "-q");
  await box.git("add", "-A");
  await box.git("commit", "-qm", "start");
  return box;
}

Deno.test("commands are answered and spelled with $, and the rules name Codex's file and models", async () => {
  using box = await shop();
  await using client = await openCodex(box);
  assert.match((await client.say("$kasi nonsense")).result, /usage: \$kasi \[/);
  const fix = await client.say("$kasi-fix the cart total", [kasidit("mode ultra"), kasidit("status")]);
  assert.match(fix.added, /AGENTS\.md outranks[^]*Tier: Astra\./);
  assert.doesNotMatch(fix.added, /CLAUDE\.md|Sonnet|[ `]\/kasi\b/);
  const status = await client.say("$kasi-status");
  assert.deepEqual(status.requests, []);
  assert.match(status.result, /at ultra[^]*tier: astra, agents at once: 10/);
  assert.deepEqual(layersIn((await client.compact(), await client.say("go on")).context), ["lite", "full", "ultra"]);
});

Deno.test("Thai notes beside the longest rules arrive whole", async () => {
  using box = await shop({ mode: "ultra" });
  const facts = [1, 2, 3, 4, 5].map((number) => `cart total ${number} ${"ยอดรวมของตะกร้าต้องปัดเศษ".repeat(11)} end`);
  box.write(`${box.center}/memory.jsonl`, facts.map((fact) => `${JSON.stringify({ fact })}\n`).join(""));
  await using client = await openCodex(box);
  const { context } = await client.say(FIX);
  const sent = context.match(/fact: cart total.*/g);
  assert.ok(sent.every((line) => line.endsWith(" end")), sent.join("\n"));
  assert.doesNotMatch(context, /tokens truncated/);
});

Deno.test("a patch's deletion or move breaks a ban on the file, but is no command of a ban or a runbook", async () => {
  using box = await shop({ mode: "lite" }, { "gen/a.js": "a\n", "old.js": "b\n" });
  await using client = await openCodex(box);
  await client.say("from now on never run rm or mv, or edit gen", [
    '[kasidit-rule] rule="be careful" never_run="rm" never_edit="gen/**"\n[kasidit-rule] rule="no mv" never_run="mv"',
  ]);
  const changes = patch("*** Delete File: old.js\n*** Update File: gen/a.js\n*** Move to: src/a.js\n@@\n-a\n+c");
  const { notices } = await client.say("$kasi-fix the cart total", [changes, CHECK, "Done."]);
  assert.deepEqual(notices.match(/broken rule: [^,]*/g), ["broken rule: gen/a.js was edited"]);
  await client.say("$kasi-runbook cart");
  assert.match(
    box.read(".kasidit/knowledge/runbooks/cart.md"),
    /> \$kasi-fix the cart total\n[^]*```sh\nsh check.sh\n```/,
  );
});

Deno.test("a web search and a look at an image are read from their items", async () => {
  const pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  using box = sandbox({ "a b.png": Uint8Array.from(atob(pixel), (letter) => letter.charCodeAt(0)) });
  await using client = await openCodex(box);
  const search = { type: "web_search_call", status: "completed", action: { type: "search", query: "rounding" } };
  await client.say(FIX, [[search, script('await tools.view_image({ path: "a b.png" })')]]);
  const seen = [];
  await readEvents(client.transcript, undefined, ({ path, input }) => seen.push(path ?? input));
  assert.deepEqual(seen.filter(Boolean), ['"rounding"', box.path("a b.png")]);
});

Deno.test("where one host was started in the other's shell, a command acts on the inner session", async () => {
  using box = await shop();
  await box.run(["install"]);
  await using codex = await openCodex(box, { env: { CLAUDE_CODE_SESSION_ID: "outer" } });
  await using claude = openClient(box, { env: { CODEX_SESSION_ID: codex.sessionId } });
  await codex.say(FIX, [kasidit("mode lite")]);
  await claude.say(FIX, [kasidit("mode full")]);
  assert.match((await codex.say("$kasi")).result, /session: lite/);
  assert.match((await claude.say("/kasi")).result, /session: full/);
});

Deno.test("agents are capped and given rules, their runs count, and an interrupted one frees its place", async () => {
  using box = await shop({ mode: "full" });
  await using client = await openCodex(box);
  await client.say("$kasi parallel 1");
  const [started, spawn] = [Promise.withResolvers(), { task_name: "slow", message: "SLOW", fork_turns: "none" }];
  const capped = await client.say(FIX, [
    team("spawn_agent", spawn),
    () => started.promise.then(() => agent("SECOND")),
    team("interrupt_agent", { target: "slow" }),
    TWEAK,
  ], { SLOW: [() => (started.resolve(), bash("sleep 30"))] });
  assert.match(capped.added, /At most 1 agent may run at once/);
  assert.match(inputText(capped.agentRequests[0]), /\[kasidit\] agent rules/);

  const helper = [bash("sed -i s/good/bad/ src/cart.js"), bash("git commit -qam Change"), CHECK, "It fails."];
  const turn = await client.say("go on", [agent("HELPER"), WAIT, "All tests pass."], { HELPER: helper });
  assert.match(inputText(turn.agentRequests.at(-1)), /Not committed: test is not-run/);
  assert.match(turn.notices, /contradicted: claimed all tests pass/);

  const { transcripts, findings } = JSON.parse((await box.run(["audit", "--json"])).stdout);
  assert.deepEqual([transcripts, findings.map(({ type }) => type)], [1, ["contradicted"]]);
});

Deno.test("after a rewind the rules are sent again, and the new file is read from its start", async () => {
  using box = await shop({ mode: "lite" });
  await using client = await openCodex(box);
  const { events } = await client.say(FIX, ["Looking."]);
  await client.call("thread/revert", { threadId: client.sessionId, beforeTurnId: events.at(-1).params.turn.id });
  const again = await client.say(FIX, [BREAK, CHECK, ...Array(3).fill(bash("seq 5000")), "All tests pass."]);
  assert.deepEqual(layersIn(again.context), ["lite"]);
  assert.match(again.notices, /^\[kasidit-verify\] contradicted/);
});

/** Some systems, such as a container without user namespaces, cannot run Codex's sandbox. */
async function lacksSandbox() {
  using box = sandbox();
  return (await box.exec(CODEX, ["sandbox", "--", "true"])).code !== 0;
}

Deno.test(
  "in the sandbox, checks and evidence work with a read-only center",
  { ignore: await lacksSandbox() },
  async () => {
    using box = await shop({ mode: "full" });
    const confined = ['sandbox_mode="workspace-write"', "sandbox_workspace_write.exclude_slash_tmp=true"];
    await using client = await openCodex(box, { args: confined.flatMap((setting) => ["-c", setting]) });
    const turn = await client.say(FIX, [TWEAK, kasidit("check"), kasidit("evidence"), "The tests pass."]);
    assert.match(turn.added, /\[kasidit-check\] test passed[^]*\| test \| passed \|/);
    assert.doesNotMatch(turn.added + turn.notices, /Read-only|kasidit-verify/);
    assert.match((await client.say("$kasi-status")).result, /checks: test ✓/);
    const failed = await client.say("go on", [
      bash("touch ~/x; sed -i s/good/bad/ src/cart.js; sh check.sh"),
      "Tests pass.",
    ]);
    assert.match(failed.added, /Read-only file system/);
    assert.match(failed.notices, /\[kasidit-verify\] contradicted/);
  },
);

Deno.test("a run that an edit overtook proves nothing, and a model without scripts is read as well", async () => {
  using box = await shop({ mode: "lite" }, {
    "check.sh": "touch began; until grep -q 1 src/cart.js; do sleep 0.1; done",
  });
  await using client = await openCodex(box);
  const start = script('text(await tools.exec_command({ cmd: "sh check.sh", yield_time_ms: 250 }))');
  const overtaken = await client.say(FIX, [start, TWEAK, bash("sleep 0.4"), "All tests pass."]);
  assert.match(overtaken.notices, /\[kasidit-verify\] stale/);

  await using plain = await openCodex(box, { model: "gpt-5.5" });
  const run = (cmd) => codexTool("exec_command", { cmd });
  const turn = await plain.say(FIX, [run("echo 'exit 1' > check.sh"), run("sh check.sh"), "All tests pass."]);
  assert.match(turn.notices, /\[kasidit-verify\] contradicted/);
});
