import assert from "node:assert/strict";
import { join } from "pathe";
import { linkOrCopy } from "../../scripts/process.ts";
import { writeCatalogue, writePlugin } from "../../scripts/plugin/files.ts";
import { listFolder } from "../../src/store/files.ts";
import { filesIn } from "../support/checkout.ts";
import { installed, IS_OLDEST, openClient } from "../support/client.ts";
import { layersIn, routes } from "../support/hooks.ts";
import { agent, bash, textOf } from "../support/model.ts";
import { addPlugin, claudePlugin, MARKETPLACE, PLUGIN_ID, withPlugin } from "../support/plugin.ts";
import { EXECUTABLE, sandbox } from "../support/sandbox.ts";

const FIX = "fix the off-by-one error in src/pager.ts";
const FOLDER = join(MARKETPLACE, "kasidit");
const times = (text, part) => text.split(part).length - 1;
const resultsOf = ({ events }) =>
  events.flatMap(({ message }) => message?.content ?? []).filter(({ type }) => type === "tool_result");

/** What doctor finds wrong, apart from there being no client on the sandbox's PATH. */
async function problems(box) {
  const { findings } = JSON.parse((await box.run(["doctor", "--json"])).stdout);
  return findings.filter(({ status, check }) => status !== "ok" && check !== "client")
    .map(({ status, check, message, cure }) => `${status} ${check}: ${message}; ${cure}`).join("\n");
}

Deno.test("the plugin, for a user who never ran install", async (t) => {
  using box = await withPlugin({ "package.json": "{}" });

  await t.step("passes validation", async () => {
    for (const path of [MARKETPLACE, FOLDER]) assert.match(await claudePlugin(box, "validate", path), /passed\n*$/);
  });

  await using client = openClient(box, { allow: "Read,Agent" });

  await t.step("answers commands and raises levels in both spellings", async () => {
    for (const sign of ["/", "/kasidit:"]) {
      const status = await client.say(`${sign}kasi`);
      assert.deepEqual([status.requests.length, /mode: router/.test(status.result)], [0, true], sign);
      const { context } = await client.say(`${sign}kasi-security the cart`);
      assert.deepEqual(layersIn(context), ["lite", "full", "ultra"], sign);
      assert.match(context, /`kasidit:audit-specialist`/);
      await client.say("/clear");
    }
  });

  await t.step("names agents only as they can be called", async () => {
    const { context } = await client.say("/kasi-multi look around");
    const agents = listFolder(join(FOLDER, "agents")).map(({ name }) => name.replace(".md", ""));
    const texts = ["commands", "agents"].flatMap((folder) => filesIn(`dist/marketplace/kasidit/${folder}`));
    const bareName = new RegExp(`(?<!kasidit:|^name: )\\b(?:${agents.join("|")})\\b`, "m");
    for (const { path, text } of [{ path: "the rules", text: context }, ...texts]) {
      assert.doesNotMatch(text, bareName, path);
    }
    const call = agent("look", { subagent_type: /kasidit:bug-hunter/.exec(context)[0], run_in_background: false });
    const { agentRequests: [request] } = await client.say("go on", [call]);
    assert.match(textOf(request), /\[kasidit\] agent rules/);
  });

  await t.step("runs a command's calls without permission, and has the built-in checklists", async () => {
    const turn = await client.say("/kasi-init", [bash("kasidit init")]);
    assert.deepEqual(turn.events.at(-1).permission_denials, []);
    assert.ok(box.exists(".kasidit/CHECKLISTS/review-node.md"), textOf(resultsOf(turn)));
    assert.equal(Deno.statSync(box.center).mode & 0o777, 0o700);
  });

  await t.step("gets a clean bill from doctor, and uninstall names the client's command", async () => {
    assert.equal(await problems(box), "");
    assert.match((await box.run(["uninstall"])).stdout, /^Kept the plugin .*`claude plugin uninstall kasidit@kasidit`/);
  });

  await t.step("keeps its data from the purge of another install", async () => {
    for (const flags of [["--host", "codex"], ["--scope", "local"]]) {
      assert.match((await box.run(["uninstall", "--purge", ...flags])).stderr, /cannot purge/);
    }
  });
});

Deno.test("a session's end records its mission, and removing the plugin keeps the data", async () => {
  using box = await withPlugin();
  {
    await using client = openClient(box);
    await client.say(FIX, ['Done.\n[kasidit-memory] fact="pages count from 1"\n[kasidit-log] outcome=pass']);
  }
  await claudePlugin(box, "uninstall", PLUGIN_ID);
  await claudePlugin(box, "marketplace", "remove", "kasidit");
  assert.equal(routes(box).length, 1);
  assert.match(box.read(join(box.center, "memory.jsonl")), /pages count from 1/);
});

Deno.test("beside an install, each hook acts once, and doctor says which to remove", async () => {
  using box = await addPlugin(await installed());
  {
    await using client = openClient(box);
    const work = agent("look", { subagent_type: "kasidit:bug-hunter", run_in_background: false });
    const { notices, context, agentRequests } = await client.say(FIX, [work, "Done.\n[kasidit-log] outcome=pass"]);
    assert.deepEqual([times(notices, "mode: router"), times(notices, "routing →")], [1, 1]);
    assert.deepEqual([layersIn(context), times(textOf(agentRequests[0]), "[kasidit] agent rules")], [["lite"], 1]);
  }
  assert.deepEqual(routes(box).map(({ turns }) => turns), [1]);
  assert.match(await problems(box), /^warning plugin: .*starts twice.*`claude plugin uninstall kasidit@kasidit`$/m);
});

Deno.test("a missing or damaged executable is named once and blocks nothing, wherever the plugin lies", async () => {
  using box = sandbox();
  const marketplace = join(box.root, "Pat O'Brien (work)");
  const executable = join(marketplace, "kasidit/libexec/kasidit");
  writeCatalogue(join(marketplace, ".claude-plugin/marketplace.json"), "./kasidit");
  writePlugin(join(marketplace, "kasidit"));
  await addPlugin(box, marketplace);
  async function noticesOfSession() {
    await using client = openClient(box);
    const { result, events, notices } = await client.say(FIX, [bash("git commit"), "done"]);
    const failed = events.filter(({ subtype, exit_code, stderr }) =>
      subtype === "hook_response" && (exit_code || stderr)
    );
    assert.deepEqual([result, failed], ["done", []]);
    return notices;
  }
  const MISSING = /^\[kasidit\] not working: the plugin's executable is missing[^\n]*$/;
  assert.match(await noticesOfSession(), MISSING);
  assert.equal(await noticesOfSession(), "");
  assert.match(
    await problems(box),
    /^fault plugin: the executable .* is missing.*plugin uninstall.*plugin install[^\n]*$/,
  );
  linkOrCopy(EXECUTABLE, executable);
  assert.match(await noticesOfSession(), /routing → lite/);
  Deno.removeSync(executable);
  box.write(executable, "#!/bin/sh\necho broken >&2; exit 2", { mode: 0o755 });
  assert.match(await noticesOfSession(), MISSING);
});

Deno.test("a team enables it by committing two settings", async () => {
  using first = await addPlugin(sandbox(), MARKETPLACE, ["--scope", "project"]);
  const settings = first.read(".claude/settings.json");
  assert.deepEqual(Object.keys(JSON.parse(settings)).sort(), ["enabledPlugins", "extraKnownMarketplaces"]);
  using mate = sandbox({ ".claude/settings.json": settings });
  const trust = { projects: { [mate.project]: { hasTrustDialogAccepted: true } } };
  mate.write(join(mate.home, ".claude.json"), JSON.stringify(trust));
  // The oldest client only fetches the marketplace in the first session.
  if (IS_OLDEST) {
    await using client = openClient(mate);
    await client.say("hello");
  }
  await using client = openClient(mate);
  assert.match((await client.say(FIX)).notices, /routing → lite/);
  const advice = /`claude plugin (.*)`/.exec((await first.run(["uninstall"])).stdout)[1];
  await claudePlugin(first, ...advice.split(" "));
  assert.equal(first.read(".claude/settings.json"), settings);
  assert.match((await first.run(["uninstall"])).stdout, /^Nothing to remove/);
});

Deno.test("doctor tells the Python plugin from this one, though both are kasidit@kasidit", async () => {
  using box = sandbox({ "old/kasidit/.claude-plugin/plugin.json": '{ "name": "kasidit", "version": "0.16.0" }' });
  writeCatalogue(box.path("old/.claude-plugin/marketplace.json"), "./kasidit");
  await addPlugin(box, box.path("old"));
  assert.match(await problems(box), /^warning python plugin: .*plugin disable kasidit@kasidit`\nfault hooks: /);
  await claudePlugin(box, "marketplace", "remove", "kasidit");
  assert.equal(await problems(await addPlugin(box)), "");
});

Deno.test("doctor tells a teammate to install a plugin that the project enables", async () => {
  const source = { source: "url", url: "https://example.com/marketplace.json" };
  const settings = { extraKnownMarketplaces: { kasidit: { source } }, enabledPlugins: { [PLUGIN_ID]: true } };
  using box = sandbox({ ".claude/settings.json": JSON.stringify(settings) });
  assert.match(
    await problems(box),
    /^fault plugin: .*not installed it; start .* once, then run `claude plugin install \S+ --scope project`$/,
  );
});
