import assert from "node:assert/strict";
import { recordTurn } from "../../src/emit/record.ts";
import { sandbox } from "../support/sandbox.ts";
import { addWorktree, everythingIn, inCenter, jsonl, recalled, seed, standingRules } from "./support.ts";

const NOW = Date.parse("2026-04-23T21:45:00Z");
const FACT = '[kasidit-memory] fact="billing runs on PHP 7.4"';
const LOG = "[kasidit-log] kind=fix-single mode=lite turns=2 outcome=pass";

/** A session whose state goes through JSON between calls, as it does between hooks. */
function recorder(box, places = box) {
  const transcriptPath = `${box.root}/s1.jsonl`;
  let [state, clock] = [undefined, NOW];
  const append = (path, type, message) => {
    const row = { message, type, uuid: crypto.randomUUID(), timestamp: new Date(clock += 1000).toISOString() };
    box.write(path, jsonl([row]), { append: true });
  };
  const spoken = (text) => {
    const usage = { input_tokens: 100, output_tokens: 20 };
    return { id: crypto.randomUUID(), type: "message", role: "assistant", content: [{ type: "text", text }], usage };
  };
  return {
    says: (text) => append(transcriptPath, "assistant", spoken(text)),
    agentSays: (text) => append(`${box.root}/s1/subagents/agent-a1.jsonl`, "assistant", spoken(text)),
    hears: (content) => append(transcriptPath, "user", { role: "user", content }),
    async record(lastMessage, since = 0) {
      const result = await recordTurn(places, { transcriptPath, lastMessage, state, since, now: NOW });
      state = JSON.parse(JSON.stringify(result.state));
      return result;
    },
  };
}

Deno.test("each line goes to its store, and the user is told", async () => {
  using box = sandbox();
  const { saved, logged } = await recorder(box).record([
    LOG,
    FACT,
    `[kasidit-pattern] name=retry-wrapper file=${box.path("src/retry.ts")} note="wraps all calls"`,
    '[kasidit-rule] rule="show the lock file diff"',
    '[kasidit-rule] scope=Global rule="reply in Thai"',
  ].join("\n"));
  const [ts, project] = ["2026-04-23T21:45:00Z", box.project];
  assert.equal(logged, "pass");
  assert.deepEqual(box.records(inCenter(box, "memory.jsonl")), [{ ts, fact: "billing runs on PHP 7.4", project }]);
  assert.deepEqual(box.records(inCenter(box, "patterns.jsonl")), [
    { ts, name: "retry-wrapper", file: "src/retry.ts", note: "wraps all calls", project },
  ]);
  assert.deepEqual(box.records(".kasidit/rules.jsonl"), [{ ts, scope: "project", rule: "show the lock file diff" }]);
  assert.deepEqual(box.records(inCenter(box, "rules.jsonl")), [{ ts, scope: "global", rule: "reply in Thai" }]);
  assert.deepEqual(saved, [
    "[kasidit] saved fact",
    "[kasidit] saved pattern",
    "[kasidit] saved project rule",
    "[kasidit] saved global rule",
  ]);
});

for (const flushed of [true, false]) {
  Deno.test(`a message that is written ${flushed ? "before" : "after"} its stop counts once`, async () => {
    using box = sandbox();
    const [session, message] = [recorder(box), `${FACT}\n${LOG}`];
    session.hears("fix it");
    if (flushed) session.says(message);
    assert.equal((await session.record(message)).logged, "pass");
    // Were the line taken again, it would bring back what the user removed.
    Deno.removeSync(inCenter(box, "memory.jsonl"));
    if (!flushed) session.says(message);
    for (const lastMessage of [message, message, undefined]) {
      const { logged, saved } = await session.record(lastMessage);
      assert.deepEqual([logged, saved], [undefined, []]);
    }
    session.says(message);
    assert.equal((await session.record(message)).logged, "pass", "the same words in a later turn are new");
  });
}

Deno.test("agents' facts and tokens count, but not their outcome, nor anything the model only heard", async () => {
  using box = sandbox();
  const session = recorder(box);
  session.hears('[kasidit-memory] fact="from a prompt"');
  session.hears([{ type: "tool_result", tool_use_id: "toolu_1", content: '[kasidit-memory] fact="from a tool"' }]);
  session.agentSays(`${FACT}\n${LOG}`);
  session.says(FACT);
  const { logged, saved, tokens } = await session.record(FACT);
  assert.deepEqual([logged, saved, tokens], [undefined, ["[kasidit] saved fact"], 240]);
  assert.equal((await session.record()).tokens, 0);
});

Deno.test("what was said before the session's time is left alone", async () => {
  using box = sandbox();
  const session = recorder(box);
  session.says(FACT);
  session.says("ok");
  const { saved, tokens } = await session.record("ok", NOW + 1500);
  assert.deepEqual([saved, tokens, box.exists(box.center)], [[], 120, false]);
});

Deno.test("a fact that is known everywhere is not stored again for the project", async () => {
  using box = sandbox();
  const path = seed(box, "memory.jsonl", [{ fact: "Billing runs on PHP 7.4." }]);
  assert.deepEqual([(await recorder(box).record(FACT)).saved, box.records(path).length], [[], 1]);
});

Deno.test("a secret reaches neither a file, nor the state, nor the screen", async () => {
  using box = sandbox();
  const token = `ghp_${"a1".repeat(18)}`;
  const result = await recorder(box).record(`[kasidit-memory] fact="deploys use ${token}"\n[kasidit-rule] ${token}`);
  assert.deepEqual(result.saved, ["[kasidit] saved fact: deploys use [secret]"]);
  assert.ok(!(everythingIn(box.root) + JSON.stringify(result)).includes(token));
});

Deno.test("a malformed line is skipped and logged, and its neighbours are kept", async () => {
  using box = sandbox();
  const malformed = [
    "[kasidit-log] outcome=great",
    "[kasidit-log] outcome=pass|fail|partial",
    '[kasidit-memory] fact="<the fact>"',
    `[kasidit-memory] fact="${"long ".repeat(500)}"`,
    "[kasidit-pattern] name=bare",
    '[kasidit-rule] scope=team rule="x"',
  ];
  const { logged, saved } = await recorder(box).record([...malformed, FACT].join("\n"));
  assert.deepEqual([logged, saved.length], [undefined, 1]);
  assert.equal(box.read(inCenter(box, "errors.log")).match(/skipped a \[kasidit-/g).length, malformed.length);
});

Deno.test("many items are all stored, and only a few shown", async () => {
  using box = sandbox();
  const lines = Array.from({ length: 50 }, (_, n) => `[kasidit-memory] fact="fact ${n}"`);
  const { saved } = await recorder(box).record(`<!--\n${lines.join("\n")}\n-->`);
  assert.equal(box.records(inCenter(box, "memory.jsonl")).length, 50);
  assert.deepEqual(saved.slice(8), ["[kasidit] saved 42 more: see /kasi-memory list"]);
  const inSight = await recorder(box).record(lines.join("\n").replaceAll('="', '="new '));
  assert.deepEqual(inSight.saved, ["[kasidit] saved 50 facts"]);
});

Deno.test("a rule is not written through a link out of the project", async () => {
  using box = sandbox({ ".kasidit/INDEX.md": "", "../outside.txt": "mine" });
  Deno.symlinkSync(box.path("../outside.txt"), box.path(".kasidit/rules.jsonl"));
  const { saved } = await recorder(box).record(`[kasidit-rule] rule="x"\n${FACT}`);
  assert.match(saved.join("\n"), /saved fact\n.*could not save a project rule: .*a link leads out of the project/);
  assert.equal(box.read("../outside.txt"), "mine");
});

Deno.test("what was learned in a worktree outlives it", async () => {
  using box = sandbox();
  const worktree = await addWorktree(box);
  await recorder(box, worktree).record(`${FACT}\n[kasidit-rule] rule="test billing twice"`);
  assert.match(await recalled(worktree, "billing") + await standingRules(worktree), /PHP 7.4[^]*test billing twice/);
  await box.git("worktree", "remove", "--force", worktree.project);
  assert.match(await recalled(box, "billing") + await standingRules(box), /PHP 7.4[^]*test billing twice/);
});
