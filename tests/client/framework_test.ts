import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { layersIn } from "../support/hooks.ts";
import { agent, bash, textOf } from "../support/model.ts";
import { withPlugin } from "../support/plugin.ts";
import { sandbox } from "../support/sandbox.ts";

const [LITE, FULL, ULTRA] = [["lite"], ["lite", "full"], ["lite", "full", "ultra"]];
const COMMAND_LAYERS = {
  "kasi-init": FULL,
  "kasi-scaffold": FULL,
  "kasi-docs": FULL,
  "kasi-review": FULL,
  "kasi-security": ULTRA,
  "kasi-fix": FULL,
  "kasi-ui": FULL,
  "kasi-multi": FULL,
  "kasi-cascade": FULL,
  "kasi-promote": LITE,
  "kasi-pull": LITE,
};
const READING = ["Glob", "Grep", "Read"];
/** Where an agent has Bash, the client searches through it and leaves Glob and Grep out. */
const EDITING = ["Bash", "Edit", "Read", "Write"];
const AGENT_TOOLS = {
  "architect-planner": READING,
  "audit-specialist": READING,
  "code-reviewer": READING,
  "perf-profiler": READING,
  "security-auditor": READING,
  "deep-researcher": [...READING, "WebFetch", "WebSearch"],
  "bug-hunter": EDITING,
  "legacy-specialist": EDITING,
  "migration-specialist": EDITING,
  "refactor-surgeon": EDITING,
  "test-writer": EDITING,
};
const WORDS = "the cart's $(touch spliced) total";

const bodyOf = (box, path) => box.read(`${box.claude}/${path}.md`).split("\n---\n")[1].trim();
const commandText = (box, name) => bodyOf(box, `commands/${name}`).replace("$ARGUMENTS", () => WORDS);
const resultsOf = ({ events }) =>
  events.flatMap(({ message }) => message?.content ?? []).filter(({ type }) => type === "tool_result");

for (const mode of ["router", "off"]) {
  Deno.test(`under ${mode}, each command reaches the model with its own text and just its level's rules`, async () => {
    using box = await installed({ ".kasidit/config.json": JSON.stringify({ mode }) });
    await using client = openClient(box);
    for (const [name, layers] of Object.entries(COMMAND_LAYERS)) {
      const { context } = await client.say(`/${name} ${WORDS}`);
      const text = commandText(box, name);
      assert.ok(context.includes(text), name);
      assert.deepEqual(layersIn(context), mode === "off" ? [] : layers, name);
      if (mode === "off") assert.doesNotMatch(context.replace(text, ""), /\[kasidit/, name);
      await client.say("/clear");
    }
    assert.ok(!box.exists("spliced"));
  });
}

for (const homeName of ["home", "Pat O'Brien", "a*b"]) {
  Deno.test(`with a home named "${homeName}", every call in a command runs without permission for Bash`, async () => {
    using box = sandbox({ "package.json": "{}" }, { homeName });
    await box.run(["install"]);
    await using client = openClient(box, { allow: "Read" });
    const fillIn = (line) => line.replace("TYPE", "checklist").replace("NAME", "review-node").replace("STACK", "node");
    const called = new Set();
    for (const name of Object.keys(COMMAND_LAYERS)) {
      const calls = [...commandText(box, name).matchAll(/`([^`\n]*\/bin\/kasidit'? (\w+)[^`\n]*)`/g)];
      const turn = await client.say(`/${name}`, calls.map(([, line]) => bash(fillIn(line))));
      assert.deepEqual(turn.events.at(-1).permission_denials, [], name);
      resultsOf(turn).forEach((result, index) => {
        // A search that finds nothing exits 1.
        assert.doesNotMatch(textOf(result), /^Exit code (?!1\b)|^Exit code 1\nkasidit: cannot/, calls[index][1]);
        called.add(calls[index][2]);
      });
    }
    assert.equal([...called].sort().join(" "), "init mode promote pull scaffold search show sync");
    assert.match(box.read(`${box.center}/config.json`), /"router"/);
    assert.ok(box.exists(`${box.center}/checklists/review-node.md`));
  });
}

Deno.test("a command permits no subcommand but its own", async () => {
  using box = await installed();
  await using client = openClient(box, { allow: "Read" });
  const { events } = await client.say("/kasi-pull cart", [bash(`${box.home}/.local/bin/kasidit scaffold`)]);
  assert.deepEqual([events.at(-1).permission_denials.length, box.exists(".kasidit/INDEX.md")], [1, false]);
});

Deno.test("when hooks are off, the commands that a hook answers point to doctor", async () => {
  using box = await installed({ ".claude/settings.json": JSON.stringify({ disableAllHooks: true }) });
  await using client = openClient(box);
  for (const name of ["kasi full", "kasi-status", "kasi-memory", "kasi-search cart", "kasi-sync"]) {
    assert.match((await client.say(`/${name}`)).added, /nothing changed[^]*bin\/kasidit doctor/, name);
  }
});

Deno.test("each agent starts with its own text and only its own tools", async () => {
  using box = await installed();
  await using client = openClient(box, { allow: "Agent" });
  for (const [name, tools] of Object.entries(AGENT_TOOLS)) {
    const turn = await client.say("hello", [agent("look", { subagent_type: name, run_in_background: false })]);
    const [request] = turn.agentRequests;
    assert.ok(textOf(request.system).includes(bodyOf(box, `agents/${name}`)), name);
    assert.deepEqual(request.tools.map((tool) => tool.name).sort(), tools, name);
  }
});

Deno.test("an idle request grows by under 1,500 characters, also with a plugin's longer agent names", async () => {
  async function idleSize(box) {
    await using client = openClient(box);
    const [{ system, messages, tools }] = (await client.say("hello")).requests;
    return (textOf(system) + textOf(messages) + JSON.stringify(tools)).replaceAll(box.root, "").length;
  }
  using bare = sandbox();
  using routed = await installed();
  using plugged = await withPlugin();
  const base = await idleSize(bare);
  const [plain, plugin] = [await idleSize(routed) - base, await idleSize(plugged) - base];
  assert.ok(plain > 0 && plugin > plain && plugin < 1500, `+${plain} installed, +${plugin} as a plugin`);
});

Deno.test('with ")" in its path the executable needs permission, as doctor warns', async () => {
  using box = sandbox({}, { homeName: "Pat (work)" });
  await box.run(["install"]);
  await using client = openClient(box, { allow: "Read" });
  const turn = await client.say("/kasi-scaffold", [bash(`'${box.home}/.local/bin/kasidit' scaffold`)]);
  assert.equal(turn.events.at(-1).permission_denials.length, 1);
});

Deno.test("a standing order given outside any mission is saved in the form that the router layer shows", async () => {
  using box = await installed();
  await using client = openClient(box);
  const save = (request) => /\[kasidit-rule\] rule="…"/.exec(textOf(request))[0].replace("…", "answer in Thai");
  const { context } = await client.say("from now on answer in Thai", [save]);
  assert.match(context, /never_edit=.*never_commit=.*never_run=/);
  assert.deepEqual(box.records(".kasidit/rules.jsonl").map(({ rule }) => rule), ["answer in Thai"]);
});
