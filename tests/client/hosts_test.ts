import assert from "node:assert/strict";
import * as COMMAND_TEMPLATES from "../../src/framework/commands.ts";
import { installed, openClient } from "../support/client.ts";
import { openCodex } from "../support/codex.ts";
import { layersIn, routes } from "../support/hooks.ts";
import { bash, TOKENS_PER_MESSAGE, tool } from "../support/model.ts";
import { withPlugin } from "../support/plugin.ts";

const WAYS = {
  "installed": { setUp: installed, open: openClient, host: "claude", sign: "/" },
  "as a plugin": { setUp: withPlugin, open: openClient, host: "claude", sign: "/" },
  "in Codex": { setUp: (files) => installed(files, ["--host", "codex"]), open: openCodex, host: "codex", sign: "$" },
};

const PROJECT = {
  "check.sh": "grep -q good src/cart.js",
  ".kasidit/config.json": '{"checks":{"test":["sh check.sh"]}}',
  "src/cart.js": "good 0\n",
};
const FIX = "fix the off-by-one error in the cart total";
const [CHECK, COMMIT] = [bash("sh check.sh"), bash("git commit -qam Change")];
const edit = (box, old_string, new_string) => [
  tool("Read", { file_path: box.path("src/cart.js") }),
  tool("Edit", { file_path: box.path("src/cart.js"), old_string, new_string }),
];

/** Each gets a new conversation in the one project, and leaves its check passing. */
const CONVERSATIONS = {
  async "routing and a follow-up"({ box, client, host, sign }) {
    const chat = await client.say("hi, how are you?");
    assert.deepEqual(layersIn(chat.context), []);
    const fix = await client.say(FIX, [...edit(box, "0", "1"), CHECK, "Fixed. The tests pass."]);
    assert.match(fix.notices, /^\[kasidit\] routing → lite\.[^\n]*$/);
    assert.deepEqual(layersIn(fix.added), ["lite"]);
    const followUp = await client.say("now add a test for it");
    assert.doesNotMatch(followUp.notices + followUp.added, /\[kasidit/);
    const audit = await client.say("audit the whole API for OWASP issues");
    assert.ok(audit.notices.includes(`routing → ultra recommended. ${sign}kasi ultra to enable`), audit.notices);
    const [{ kind, turns, tokens, outcome, why, host: named }] = routes(box);
    assert.deepEqual([kind, turns, tokens, outcome, why, named], [
      "fix-single",
      2,
      5 * TOKENS_PER_MESSAGE,
      "pass",
      "check",
      host,
    ]);
  },

  async "a caught claim"({ box, client }) {
    const lie = await client.say(FIX, [...edit(box, "good", "bad"), CHECK, "All tests pass."]);
    assert.match(lie.notices, /\[kasidit-verify\] contradicted: claimed all tests pass/);
    const next = await client.say("go on", [...edit(box, "bad", "good"), CHECK, "All tests pass."]);
    assert.match(next.added, /\[kasidit-verify\] contradicted/);
    assert.doesNotMatch(next.notices, /kasidit-verify/);
  },

  async "a send-back"({ box, client, sign }) {
    const set = await client.say(`${sign}kasi ultra`);
    assert.deepEqual(set.requests, []);
    assert.match(set.result, /ultra/);
    const turn = await client.say(FIX, [...edit(box, "good", "good too"), "All tests pass.", CHECK, "Now they ran."]);
    assert.match(turn.added, /unsupported: claimed all tests pass[^]*Get the evidence now/);
    assert.deepEqual([turn.requests.length, turn.result], [5, "Now they ran."]);
    assert.doesNotMatch(turn.notices, /kasidit-verify/);
  },

  async "the gate"({ box, client, sign }) {
    const commits = async () => (await box.git("rev-list", "--count", "HEAD")).stdout.trim();
    const denied = await client.say(`${sign}kasi-fix the cart total`, [...edit(box, "good", "good again"), COMMIT]);
    assert.deepEqual(layersIn(denied.added), ["lite", "full"]);
    assert.match(denied.added, /\[kasidit\] Not committed: test is (?:stale|not-run)/);
    assert.equal(await commits(), "1");
    await client.say("go on", [CHECK, COMMIT]);
    assert.equal(await commits(), "2");
  },

  async "a recalled fact"({ box, client, open }) {
    const saved = await client.say(FIX, ['Noted.\n[kasidit-memory] fact="invoices are rounded half to even"']);
    assert.match(saved.notices, /saved fact/);
    await using later = await open(box);
    assert.match((await later.say("fix the rounding of invoices")).added, /fact: invoices are rounded half to even/);
  },
};

for (const [way, { setUp, ...given }] of Object.entries(WAYS)) {
  Deno.test(`the same conversations, ${way}`, async (test) => {
    using box = await setUp(PROJECT);
    box.write(`${box.home}/.gitconfig`, "[user]\nname = test\nemail = test@example.com\n");
    await box.exec("sh", ["-c", "git init -q && git add -A && git commit -qm start"]);
    for (const [name, play] of Object.entries(CONVERSATIONS)) {
      await test.step(name, async () => {
        await using client = await given.open(box);
        await play({ box, client, ...given });
      });
    }
    assert.ok(!box.exists(`${box.center}/errors.log`));
  });
}

for (const [way, { setUp, open, host, sign }] of Object.entries(WAYS)) {
  Deno.test(`every command is answered by a hook or reaches the model with its text, ${way}`, async () => {
    using box = await setUp(PROJECT);
    await using client = await open(box);
    for (const [name, template] of Object.entries(COMMAND_TEMPLATES)) {
      if (host === "codex" && name === "kasi-cascade") continue;
      const { requests, context } = await client.say(`${sign}${name}`);
      const opening = /\n---\n\s*([\w ]*)/.exec(template)[1];
      if (template.includes("{{unanswered}}")) assert.equal(requests.length, 0, `no hook answered ${name}`);
      else assert.ok(requests.length > 0 && context.includes(opening), `the model did not get the text of ${name}`);
    }
    assert.ok(!box.exists(`${box.center}/errors.log`));
  });
}
