import assert from "node:assert/strict";
import { dirname, join, relative } from "pathe";
import { frameworkFiles } from "../../src/framework/files.ts";
import { codexForm } from "../../src/host/codex/form.ts";
import { shellWord } from "../../src/host/setup/commands.ts";
import { planFramework } from "../../src/install/framework.ts";
import { diagnose, machine, MINE, OTHER, snapshot, tree, writeScript } from "./setup.ts";

const CODEX = ["--host", "codex"];
const THEIRS = `{\r\n\t"hooks": {"Stop": [{"hooks": [${JSON.stringify(OTHER)}]}]}\r\n}`;
const skillOf = (box, name) => join(box.home, `.agents/skills/${name}/SKILL.md`);

Deno.test("Codex's files come back byte for byte, and a dry run writes none", async () => {
  using box = machine();
  box.write(box.codexHooks, THEIRS);
  box.write(box.codexConfig, "# mine\n");
  const before = snapshot(box.root);
  const { stdout } = await box.must(["install", ...CODEX, "--dry-run", "--statusline"]);
  assert.match(
    stdout,
    /Would write ~\/.agents\/skills\/kasi\/SKILL.md[^]*^\+.*hook --host codex route log[^]*status line is not set/m,
  );
  assert.deepEqual(snapshot(box.root), before);
  await box.must(["install", ...CODEX]);
  assert.deepEqual(JSON.parse(box.read(box.codexHooks)).hooks.Stop[0], { hooks: [OTHER] });
  await box.must(["uninstall", ...CODEX]);
  assert.deepEqual([box.bytes(box.codexHooks), box.read(box.codexConfig)], [THEIRS, "# mine\n"]);
  assert.deepEqual(tree(box.home), [".codex", ".codex/config.toml", ".codex/hooks.json", ".local", ".local/bin"]);
});

Deno.test("a broken hooks.json is refused with its cause, and hinders no other host", async () => {
  using box = machine(MINE);
  box.write(box.codexHooks, '{"hooks": {"Stop": {}}}');
  const before = snapshot(box.root);
  for (const command of ["install", "uninstall"]) {
    const { code, stderr } = await box.run([command, ...CODEX]);
    assert.equal(code, 1);
    assert.match(stderr, /hooks.json": "hooks.Stop" at line 1, column 20 must be a list/);
  }
  assert.match(
    (await box.run(["install", ...CODEX, "--scope", "local"])).stderr,
    /for Codex "local": use user, project/,
  );
  assert.deepEqual(snapshot(box.root), before);
  assert.match((await box.must(["install"])).stdout, /You have Codex too.*`kasidit install --host codex`/);
  await box.must(["uninstall"]);
});

for (const [first, second] of [["claude", "codex"], ["codex", "claude"]]) {
  Deno.test(`taking Kasidit out of ${first} leaves ${second} working, and then nothing`, async () => {
    using box = machine();
    assert.doesNotMatch((await box.must(["install", "--host", first])).stdout, /You have/);
    await box.must(["install", "--host", second]);
    assert.match((await box.run(["uninstall", "--host", first, "--purge"])).stderr, /cannot purge: .*still installed/);
    assert.match((await box.must(["uninstall", "--host", first])).stdout, /Kept .*kasidit: the install in/);
    const { findings } = JSON.parse((await box.run(["doctor", "--json"])).stdout);
    const checked = findings.filter(({ check }) => ["hooks", "commands"].includes(check));
    assert.deepEqual(checked.map(({ host, status }) => `${host} ${status}`), [`${second} ok`, `${second} ok`]);
    await box.must(["uninstall", "--host", second]);
    assert.deepEqual(tree(box.home), [".local", ".local/bin"]);
  });
}

Deno.test("installs for both hosts take turns, and a plain uninstall undoes both but spares a team's files", async () => {
  using box = machine();
  await Promise.all([box.must(["install"]), box.must(["install", ...CODEX, "--scope", "project"])]);
  const shared = box.read(".codex/hooks.json");
  assert.match((await box.must(["uninstall", "--purge"])).stdout, /`kasidit uninstall --host codex --scope project`/);
  assert.deepEqual(tree(box.home).filter((path) => /kasi|\.md$|\.toml$/.test(path)), []);
  assert.equal(box.read(".codex/hooks.json"), shared);
});

Deno.test("a scope is one host's, as it is for install", async () => {
  using box = machine();
  await box.must(["install", ...CODEX]);
  await box.must(["install"]);
  const hooks = box.read(box.codexHooks);
  const { stderr } = await box.must(["install", "--scope", "project"]);
  await box.must(/`kasidit (uninstall.*)`/.exec(stderr)[1].split(" "));
  assert.deepEqual([box.exists(box.settings), box.exists(".claude/settings.json")], [false, true]);
  assert.match((await box.run(["uninstall", ...CODEX, "--scope", "local"])).stderr, /for Codex "local": use user/);
  assert.equal(box.read(box.codexHooks), hooks);
});

Deno.test("one config folder for both hosts is refused", async () => {
  using box = machine(MINE);
  const { stderr } = await box.run(["install", ...CODEX], { env: { CODEX_HOME: box.claude } });
  assert.match(stderr, /config folder of both Codex and Claude Code/);
  assert.deepEqual(tree(box.claude), ["settings.json"]);
});

Deno.test("skills leave a folder that is linked to Claude Code's later, or a warning says that none is free", async () => {
  using box = machine();
  const [usual, own, claudes] = [".agents", ".codex", ".claude"].map((name) => join(box.home, name, "skills"));
  await box.must(["install", ...CODEX]);
  Deno.removeSync(claudes, { recursive: true });
  Deno.symlinkSync(usual, claudes);
  assert.match((await diagnose(box)).report, /^warning commands: .*install --host codex/m);
  assert.match((await box.must(["install", ...CODEX])).stdout, /agents +~\/.codex\/skills, ~\/.codex\/agents /);
  assert.deepEqual(tree(usual).filter((path) => path.endsWith(".md")), []);
  await box.must(["uninstall"]);
  assert.ok(!box.exists(join(box.home, ".codex")));
  for (const folder of [usual, dirname(own)]) Deno.mkdirSync(folder, { recursive: true });
  Deno.symlinkSync(usual, own);
  assert.match((await box.must(["install", ...CODEX])).stderr, /Claude Code reads .* too/);
});

Deno.test("skills are installed where Codex's folder is on another drive than the home", () => {
  const places = { home: "C:/Users/a", base: "C:/Users/a/.claude" };
  const files = frameworkFiles(codexForm(relative("D:/codex", "C:/Users/a/.agents/skills")), "kasidit");
  const setup = { folder: () => "D:/codex", formFolders: () => ["C:/Users/a/.agents/skills"] };
  const paths = planFramework(places, setup, files, {}).changes.map(({ path }) => path);
  assert.ok(paths.includes("C:/Users/a/.agents/skills/kasi/SKILL.md"));
});

Deno.test("the user's own skill is left whole, and skills stay while another CODEX_HOME needs them", async () => {
  using box = machine();
  box.write(skillOf(box, "kasi-fix"), "my own");
  const work = { env: { CODEX_HOME: join(box.home, ".codex-work") } };
  assert.match((await box.must(["install", ...CODEX])).stdout, /Kept .*kasi-fix\/SKILL.md: it is your own/);
  assert.deepEqual(tree(join(box.home, ".agents/skills/kasi-fix")), ["SKILL.md"]);
  await box.must(["install", ...CODEX], work);
  await box.must(["uninstall"]);
  assert.doesNotMatch((await diagnose(box, work)).report, /^fault (hooks|commands)/m);
  await box.must(["uninstall"], work);
  assert.deepEqual(tree(join(box.home, ".agents")).filter((path) => path.includes(".")), ["skills/kasi-fix/SKILL.md"]);
});

Deno.test("only a shell line that may commit starts the executable in Codex", async () => {
  using box = machine();
  await box.must(["install", ...CODEX]);
  const { command } = JSON.parse(box.read(box.codexHooks)).hooks.PreToolUse.at(-1).hooks[0];
  assert.ok(command.endsWith(`${shellWord(box.executable)} hook --host codex gate`));
  writeScript(box, box.executable, "cat");
  for (const [line, isPassed] of [["ls", false], [`git commit -m "100% \\n $(id) *  ก"`, true]]) {
    const stdin = JSON.stringify({ tool_input: { command: line } });
    const result = await box.exec("/bin/sh", ["-c", command], { stdin });
    assert.deepEqual(result, { code: 0, stdout: isPassed ? stdin : "", stderr: "" });
  }
});
