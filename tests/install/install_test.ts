import assert from "node:assert/strict";
import { applyPatch } from "diff";
import { dirname, join } from "pathe";
import { frameworkFiles } from "../../src/framework/files.ts";
import { CLAUDE_FORM } from "../../src/host/claude/form.ts";
import { REGISTRATIONS } from "../../src/host/claude/registration.ts";
import { digest, readReceipt, writeReceipt } from "../../src/install/receipt.ts";
import { onTerminal } from "../support/terminal.ts";
import { assertRegistered, machine, MINE, OTHER, snapshot, tree } from "./setup.ts";

const modeOf = (path) => Deno.statSync(path).mode & 0o777;

Deno.test("a first install sets everything up, routes a sample, and uninstalls to an empty home", async () => {
  using box = machine(undefined, { bare: true });
  const scratch = join(box.root, "tmp");
  Deno.mkdirSync(scratch);
  const env = { TMPDIR: scratch, KASIDIT_LOG_ENABLED: "1", KASIDIT_LOG_DIR: join(scratch, "logs") };
  const { stdout, stderr } = await box.must(["install"], { env });
  assert.match(stdout, /\[kasidit\] routing → lite\./);
  assert.match(stderr, /"kasidit" is not on PATH; add ".*\.local\/bin" to PATH/);
  assertRegistered(box.bytes());
  for (const { path, text } of frameworkFiles(CLAUDE_FORM, box.executable)) {
    assert.equal(box.read(join(box.claude, path)), text);
  }
  assert.equal(modeOf(box.center), 0o700);
  const scraps = tree(scratch).filter((path) => !path.startsWith("deno-compile-"));
  assert.deepEqual([tree(box.center), tree(box.project), scraps], [[], [], []]);

  assert.equal((await box.exec(box.executable, ["uninstall"])).code, 0);
  assert.deepEqual(tree(box.home), []);
});

Deno.test("a second install writes nothing", async () => {
  using box = machine(MINE);
  await box.must(["install", "--mode", "lite", "--statusline"]);
  const before = snapshot(box.root);
  assert.doesNotMatch((await box.must(["install", "--mode", "lite", "--statusline"])).stdout, /written/);
  assert.deepEqual(snapshot(box.root), before);
});

Deno.test("other tools' hooks survive on every event, even with kasidit in their path", async () => {
  const theirs = { hooks: [OTHER, { type: "command", command: "/home/kasidit/hooks/kasidit-notify.sh" }] };
  const original = JSON.stringify({ hooks: Object.fromEntries(REGISTRATIONS.map(({ event }) => [event, [theirs]])) });
  using box = machine(original);
  await box.must(["install"]);
  for (const groups of Object.values(JSON.parse(box.bytes()).hooks)) assert.deepEqual(groups[0], theirs);
  await box.must(["uninstall"]);
  assert.equal(box.bytes(), original);
});

for (
  const [name, [settings, cause]] of Object.entries({
    "cut short": ['{\n  "model": "opus",\n  "hooks": {', /close brace expected at line 3, column 13/],
    "a list": ["\n[]", /line 2, column 1 must be a JSON object/],
    "hooks as a list": ['{\n "hooks": []}', /"hooks" at line 2, column 11 must be an object/],
    "hooks as null": ['{"hooks": null}', /"hooks" at line 1, column 11 must be an object/],
    "an event as an object": ['{"hooks": {"Stop": {}}}', /"hooks.Stop" at line 1, column 20 must be a list/],
    "UTF-16": [new Uint8Array([0xff, 0xfe, 0x7b, 0, 0x7d, 0]), /not UTF-8/],
    "past the limit": [`{}${" ".repeat(5_000_000)}`, /limit of 4 MB/],
  })
) {
  Deno.test(`settings that are broken are refused before anything changes: ${name}`, async () => {
    using box = machine(settings, { bare: true });
    const before = snapshot(box.root);
    for (const args of [["install", "--mode", "full"], ["uninstall"]]) {
      const { code, stdout, stderr } = await box.run(args);
      assert.deepEqual([code, stdout], [1, ""]);
      assert.ok(stderr.includes(box.settings));
      assert.match(stderr, cause);
    }
    assert.deepEqual(snapshot(box.root), before);
  });
}

Deno.test("comments stay, with a warning that no hook runs from such a file", async () => {
  using box = machine('// mine\n{ "model": "opus" }');
  assert.match((await box.must(["install"])).stderr, /has comments .* runs no hook from it/);
  assert.ok(box.bytes().startsWith("// mine\n"));
});

Deno.test("settings that are a link into dotfiles stay a link, with their mode", async () => {
  using box = machine();
  const real = box.write(join(box.home, "dotfiles/claude.json"), MINE, { mode: 0o600 });
  Deno.mkdirSync(box.claude);
  Deno.symlinkSync(real, box.settings);
  await box.must(["install"]);
  assertRegistered(box.bytes(real));
  await box.must(["uninstall"]);
  assert.deepEqual([Deno.readLinkSync(box.settings), modeOf(real), box.bytes(real)], [real, 0o600, MINE]);

  Deno.removeSync(real);
  assert.match((await box.run(["install"])).stderr, /a link to ".*claude.json", which does not exist/);
});

Deno.test("CLAUDE_CONFIG_DIR is used when set, and ignored when empty", async () => {
  using box = machine();
  await box.must(["install"], { env: { CLAUDE_CONFIG_DIR: join(box.root, "config") } });
  assertRegistered(box.bytes(join(box.root, "config/settings.json")));
  assert.ok(!box.exists(box.claude));
  await box.must(["install"], { env: { CLAUDE_CONFIG_DIR: "" } });
  assertRegistered(box.bytes());
});

Deno.test("a dry run writes nothing, and its diff is the change that install makes", async () => {
  using box = machine(MINE);
  const before = snapshot(box.root);
  const { stdout } = await box.must(["install", "--dry-run", "--mode", "full", "--statusline"]);
  assert.deepEqual(snapshot(box.root), before);
  assert.match(stdout, /Would write ~\/.claude\/commands\/kasi.md[^]*Would set the global mode to full/);
  await box.must(["install", "--statusline"]);
  assert.equal(applyPatch(MINE, stdout.slice(stdout.indexOf("--- "), stdout.lastIndexOf("\n\n") + 1)), box.bytes());
});

Deno.test("--mode writes the global config, and a broken one stops the install before it starts", async () => {
  using box = machine();
  const config = box.write(join(box.center, "config.json"), '{"mode":');
  assert.match((await box.run(["install", "--mode", "full"])).stderr, /config.json": value expected/);
  assert.ok(!box.exists(box.settings));
  box.write(config, '{"mode":"lite","mine":1}');
  await box.must(["install", "--mode", "full"]);
  assert.match(box.read(config), /"mode": ?"full"[^]*"mine": ?1/);
  assert.equal((await box.run(["install", "--mode", "ultra"])).code, 2);
});

Deno.test("the first-run question is asked at a terminal, once, and any other answer means router", async () => {
  const terminal = onTerminal("install");
  for (const [answer, mode] of [["3", "full"], ["ultra", "router"]]) {
    using box = machine();
    const atTerminal = async () => {
      const env = { ...box.env, ...terminal.env };
      const options = { args: terminal.args, env, clearEnv: true, cwd: box.project, stdin: "piped", stdout: "piped" };
      const child = new Deno.Command(terminal.program, options).spawn();
      const keyboard = child.stdin.getWriter();
      let screen = "";
      for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
        const asked = screen.includes("[1]:");
        screen += text;
        if (!asked && screen.includes("[1]:")) await keyboard.write(new TextEncoder().encode(`${answer}\r`));
      }
      await keyboard.close();
      assert.equal((await child.status).code, 0, screen);
      return screen;
    };
    assert.match(await atTerminal(), /1 +router[^]*2 +lite[^]*3 +full/);
    assert.equal(JSON.parse(box.read(join(box.center, "config.json"))).mode, mode);
    assert.doesNotMatch(await atTerminal(), /Choose/);
  }
});

Deno.test("a command of the user's own is never overwritten or removed", async () => {
  using box = machine();
  const own = box.write(join(box.claude, "commands/kasi.md"), "my own");
  assert.match((await box.must(["install"])).stdout, /Kept ~\/.claude\/commands\/kasi.md: it is your own/);
  await box.must(["uninstall", "--purge"]);
  assert.equal(box.read(own), "my own");
});

Deno.test("an upgrade refreshes Kasidit's files, drops retired ones and keeps edited ones", async () => {
  using box = machine();
  await box.must(["install"]);
  const [stale, edited, resaved] = frameworkFiles(CLAUDE_FORM, box.executable);
  const receipt = readReceipt(box.claude);
  for (const path of [stale.path, edited.path, resaved.path, "agents/retired.md"]) {
    box.write(join(box.claude, path), path === resaved.path ? "\ufeffold\r\n" : "old\n");
    receipt.files[path] = [digest("old\n")];
  }
  writeReceipt(box.claude, receipt);
  box.write(join(box.claude, edited.path), "old, and mine\n");

  assert.ok((await box.must(["install"])).stdout.includes(`${edited.path}: you edited it`));
  for (const { path, text } of [stale, resaved]) assert.equal(box.read(join(box.claude, path)), text);
  assert.ok(!box.exists(join(box.claude, "agents/retired.md")));
  assert.ok((await box.must(["uninstall"])).stdout.includes(`${edited.path}: you edited it`));
  assert.equal(box.read(join(box.claude, edited.path)), "old, and mine\n");
});

Deno.test("--statusline neither replaces nor hides the user's own", async () => {
  const statusLine = { type: "command", command: "my-line" };
  using box = machine(JSON.stringify({ statusLine }));
  for (const scope of ["user", "local"]) {
    assert.match((await box.must(["install", "--statusline", "--scope", scope])).stdout, /you have your own/);
  }
  assert.deepEqual(JSON.parse(box.bytes()).statusLine, statusLine);
  assert.doesNotMatch(box.read(".claude/settings.local.json"), /statusLine/);
});

Deno.test("a team's outdated file changes for an install, which says so, and not for the update of 1.0", async () => {
  using box = machine();
  await box.must(["install", "--scope", "project"]);
  box.edit(({ hooks }) => delete hooks.SessionEnd, ".claude/settings.json");
  const outdated = box.read(".claude/settings.json");
  const env = { CLAUDE_PROJECT_DIR: box.project, KASIDIT_BIN_DIR: dirname(box.executable) };
  assert.doesNotMatch((await box.must(["install", "--scope", "project"], { env })).stdout, /commit it/);
  assert.equal(box.read(".claude/settings.json"), outdated);
  assert.match(
    (await box.must(["install", "--scope", "project"])).stdout,
    /the team's file, and it changed: commit it/,
  );
  assertRegistered(box.read(".claude/settings.json"));
});
