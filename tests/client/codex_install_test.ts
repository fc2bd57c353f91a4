import assert from "node:assert/strict";
import { join } from "pathe";
import { REGISTRATIONS } from "../../src/host/codex/registration.ts";
import { diagnose, machine, OTHER, writeScript } from "../install/setup.ts";
import { openClient } from "../support/client.ts";
import { openCodex } from "../support/codex.ts";
import { codexTool, inputText } from "../support/codex_model.ts";

const FIX = "fix the off-by-one error in the pagination";
const INSTALL = ["install", "--host", "codex"];
const routingLines = (text) => text.match(/\[kasidit\] routing → lite\./g)?.length ?? 0;
const trusting = (folder) => `[projects.${JSON.stringify(folder)}]\ntrust_level = "trusted"\n`;

async function firstTurn(box, options = {}) {
  await using client = await openCodex(box, options);
  return { ...await client.say(FIX), listed: client.listed };
}

/** How many of the hooks Codex would run now. */
async function running(client, box) {
  const [{ hooks }] = (await client.call("hooks/list", { cwds: [box.project] })).data;
  return hooks.filter(({ enabled, trustStatus }) => enabled && trustStatus === "trusted").length;
}

Deno.test("Codex runs the hooks once they are approved, from any home and CODEX_HOME, and doctor knows when", async () => {
  using box = machine(undefined, { homeName: `o'neil "x" $HOME` });
  box.env.CODEX_HOME = join(box.root, "my codex");
  assert.match((await box.must(INSTALL)).stdout, /approve Kasidit's hooks/);
  assert.ok(!box.exists(join(box.home, ".codex")) && !box.exists(join(box.env.CODEX_HOME, "config.toml")));
  const before = await firstTurn(box, { approve: false });
  assert.deepEqual([before.listed.hooks.length, before.listed.warnings, before.notices], [
    REGISTRATIONS.length,
    [],
    "",
  ]);
  assert.match(
    (await diagnose(box)).report,
    /^fault approval: Codex skips 8 of the 8 hooks .* not approved => type \/hooks/m,
  );

  const { context, notices } = await firstTurn(box);
  assert.deepEqual([routingLines(context), routingLines(notices)], [1, 1]);
  assert.match((await box.must(["doctor"])).stdout, /^ok +hooks +all 8 in [^]*^ok +approval +you approved all 8/m);
  assert.doesNotMatch((await box.must(INSTALL)).stdout, /approve|written/);
});

Deno.test("doctor finds a fault exactly where Codex would skip a hook", async () => {
  using box = machine();
  await box.must(INSTALL);
  await using client = await openCodex(box);
  // Trying the real executable on every event would take most of the time.
  writeScript(box, box.executable, `echo '{"systemMessage":"routed"}'`);
  const [hooks, config] = [box.read(box.codexHooks), box.read(box.codexConfig)];
  const cases = [
    [hooks.replace("{", '{"description":"mine",').replaceAll("\n", "\r\n"), `\ufeff${config}`],
    [hooks.replace('"timeout": 3\n', '"timeout": 60\n'), config],
    [hooks.replace('"timeout": 30', '"timeout": 9'), config, /1 of the 8 .* changed since/],
    [hooks.replace('"timeout": 30', '"timeout": 30, "statusMessage": "hi"'), config, /changed since/],
    [hooks.replace('"Stop": [', '"Stop": [{"hooks":[]},'), config, /1 of the 8 .* not approved/],
    [hooks, `${config}enabled = false\n`, /1 of the 8 .* turned off/],
    [hooks, `${config}[features]\nhooks = false\n`, /"features.hooks"/],
    [hooks, `${config}[x`, /config.toml": .* at line \d+/],
    [`\ufeff${hooks}`, config, /byte-order mark/],
    [`// mine\n${hooks}`, config, /comments/],
    [hooks.replace("{", '{"Stop":[],'), config, /unknown field "Stop"/],
    [hooks.replace('"Stop":', '"Stop":[],"Stop":'), config, /"Stop" twice/],
    [hooks.replace('"Stop":', '"PostToolUse":[{"hooks":[{"type":"http"}]}],"Stop":'), config, /PostToolUse hook/],
  ];
  for (const [hooksText, configText, cause] of cases) {
    box.write(box.codexHooks, hooksText);
    box.write(box.codexConfig, configText);
    assert.equal(await running(client, box) === REGISTRATIONS.length, !cause, String(cause));
    const { code, report } = await diagnose(box);
    assert.equal(code, cause ? 1 : 0, report);
    if (cause) assert.match(report, cause);
  }
});

Deno.test("a skill costs nothing until it is typed, and an agent gets its instructions", async () => {
  using box = machine();
  await box.must(INSTALL);
  await using client = await openCodex(box);
  assert.doesNotMatch(JSON.stringify((await client.say("hello")).requests), /kasi-fix|SKILL.md.{0,80}kasi/);
  const start = { task_name: "hunt", agent_type: "bug-hunter", message: "MISSION: look", fork_turns: "none" };
  const calls = [codexTool("spawn_agent", start, "collaboration"), codexTool("wait_agent", {}, "collaboration")];
  const { added, agentRequests } = await client.say("$kasi-fix the total is wrong", calls);
  assert.match(added, /<symptom>whatever follows `\$kasi-fix`[^]*`agent_type`/);
  assert.match(inputText(agentRequests[0]), /You find the cause of one bug/);
  assert.match((await client.say("$kasi full")).result, /session override: full/);
});

Deno.test("where the clients share a folder of skills, each gets the command that was written for it", async () => {
  using box = machine();
  Deno.mkdirSync(join(box.home, ".agents"));
  Deno.symlinkSync("../.claude/skills", join(box.home, ".agents/skills"));
  await box.must(INSTALL);
  await box.must(["install"]);
  await using codex = await openCodex(box);
  assert.match((await codex.say("$kasi-fix the total")).context, /<symptom>whatever follows/);
  await using claude = openClient(box);
  assert.match((await claude.say("/kasi-fix the total")).context, /<symptom>the total</);
});

Deno.test("a project's hooks run in a trusted project, from a subfolder too, and once beside the user's", async () => {
  using box = machine();
  await box.git("init");
  box.write("api/a.js", "");
  assert.match((await box.must([...INSTALL, "--scope", "project"])).stderr, /Codex does not trust/);
  assert.ok(!box.read(".codex/hooks.json").includes(box.root));
  box.write(box.codexConfig, trusting(box.project));
  const cwd = box.path("api");
  assert.equal(routingLines((await firstTurn(box, { cwd })).notices), 1);
  await box.must(["doctor"], { cwd });
  await box.must(INSTALL);
  const { context, notices } = await firstTurn(box);
  assert.deepEqual([routingLines(context), routingLines(notices)], [1, 1]);
});

Deno.test("uninstalling from Codex keeps other tools' hooks approved, and Claude Code working", async () => {
  using box = machine();
  const other = { hooks: [{ ...OTHER, command: "true" }] };
  box.write(box.codexHooks, JSON.stringify({ hooks: { Stop: [other] } }));
  await box.must(["install"]);
  await box.must(INSTALL);
  box.edit(({ hooks }) => hooks.Stop.push(other), box.codexHooks);
  await using codex = await openCodex(box);
  await box.must(["uninstall", "--host", "codex"]);
  assert.doesNotMatch(box.read(box.codexHooks), /kasidit/);
  assert.equal(await running(codex, box), 2);
  await using claude = openClient(box);
  assert.equal(routingLines((await claude.say(FIX)).notices), 1);
});
