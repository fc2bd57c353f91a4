import assert from "node:assert/strict";
import { join } from "pathe";
import { receiptFolder } from "../../src/install/receipt.ts";
import { assertRegistered, diagnose, machine, MINE, OTHER, tree } from "./setup.ts";

for (
  const [name, original] of Object.entries({
    empty: "",
    minified: '{"model":"opus","hooks":{"Stop":[]}}',
    "a byte-order mark, CRLF and tabs": '\ufeff{\r\n\t"model": "opus"\r\n}\r\n',
  })
) {
  Deno.test(`uninstall gives back the same bytes: ${name}`, async () => {
    using box = machine(original);
    await box.must(["install"]);
    await box.must(["install", "--statusline"]);
    assertRegistered(box.bytes());
    assert.match(box.bytes(), /kasidit statusline/);
    await box.must(["uninstall"]);
    assert.equal(box.bytes(), original);
    assert.deepEqual(tree(box.claude), ["settings.json"]);
  });
}

Deno.test("the user's edits since the install stay, through a reinstall too", async () => {
  using box = machine(MINE);
  await box.must(["install"]);
  box.edit((settings) => {
    settings.model = "haiku";
    settings.hooks.Stop[0].hooks.push(OTHER);
  });
  await box.must(["install", "--statusline"]);
  await box.must(["uninstall"]);
  assert.equal(box.bytes(), `${JSON.stringify({ model: "haiku", hooks: { Stop: [{ hooks: [OTHER] }] } }, null, 2)}\n`);
});

Deno.test("with the receipt lost, uninstall still takes out all of Kasidit and leaves the other settings", async () => {
  using box = machine(MINE);
  await box.must(["install"]);
  Deno.removeSync(receiptFolder(box.claude), { recursive: true });
  await box.must(["uninstall"]);
  assert.equal(box.bytes(), MINE);
  assert.deepEqual(tree(box.home).filter((path) => /\.md$|bin\/./.test(path)), []);
});

Deno.test("uninstall where nothing is installed says so and makes nothing", async () => {
  using box = machine(undefined, { bare: true });
  assert.match((await box.must(["uninstall", "--purge"])).stdout, /^Nothing to remove/);
  assert.deepEqual(tree(box.home), []);
});

Deno.test("the project's settings name no home, and do nothing for a teammate without Kasidit", async () => {
  using box = machine();
  assert.match((await box.must(["install", "--scope", "project", "--statusline"])).stdout, /routing → lite/);
  const shared = box.read(".claude/settings.json");
  assertRegistered(shared);
  assert.ok(!shared.includes(box.root) && !shared.includes("statusLine") && !box.exists(box.settings));

  using teammate = machine(undefined, { bare: true });
  teammate.write(".claude/settings.json", shared);
  const { command } = JSON.parse(shared).hooks.UserPromptSubmit[0].hooks[0];
  assert.deepEqual(await teammate.exec("/bin/sh", ["-c", command]), { code: 0, stdout: "", stderr: "" });
  assert.match((await diagnose(teammate)).report, /^fault hooks: .*not installed => .*--scope project`$/m);
  assert.match((await teammate.must(["uninstall"])).stdout, /Kept .*settings.json: it is the team's/);
  assert.equal(teammate.read(".claude/settings.json"), shared);
});

Deno.test("only `--scope project` takes Kasidit out of a team's file, whoever installed it and from any folder", async () => {
  using author = machine();
  await author.must(["install", "--scope", "project"]);
  const shared = author.read(".claude/settings.json");
  using teammate = machine();
  teammate.write(".claude/settings.json", shared);
  for (const [box, cwd] of [[author, author.project], [teammate, teammate.project], [teammate, teammate.root]]) {
    await box.must(["install", "--scope", "project"]);
    assert.match((await box.must(["uninstall", "--purge"], { cwd })).stdout, /Kept .*settings.json: it is the team's/);
    assert.deepEqual([box.read(".claude/settings.json"), box.exists(box.executable)], [shared, false]);
  }
  await teammate.must(["uninstall", "--scope", "project"]);
  assert.deepEqual(JSON.parse(teammate.read(".claude/settings.json")), {});
});

Deno.test("the home folder is no project", async () => {
  using box = machine(MINE);
  const { code, stderr } = await box.run(["install", "--scope", "project"], { cwd: box.home });
  assert.deepEqual([code, box.bytes()], [1, MINE]);
  assert.match(stderr, /its settings are your user settings/);
  await box.must(["install"]);
  assert.equal((await box.run(["uninstall", "--scope", "project"], { cwd: box.home })).code, 1);
  assertRegistered(box.bytes());
});

Deno.test("uninstalling one scope leaves another working, from any folder", async () => {
  using box = machine(MINE);
  await box.must(["install"]);
  await box.must(["install", "--scope", "local"]);
  const elsewhere = { cwd: box.root };
  assert.match((await box.run(["uninstall", "--scope", "user", "--purge"], elsewhere)).stderr, /still installed in/);
  assertRegistered(box.bytes());

  await box.must(["uninstall", "--scope", "user"], elsewhere);
  assert.equal(box.bytes(), MINE);
  await box.must(["doctor"]);

  await box.must(["uninstall"], elsewhere);
  assert.deepEqual([tree(box.project), tree(box.claude), box.exists(box.executable)], [[], ["settings.json"], false]);
});

Deno.test("the executable stays while another config folder uses it", async () => {
  using box = machine();
  const work = { env: { CLAUDE_CONFIG_DIR: join(box.home, ".claude-work") } };
  await box.must(["install"]);
  await box.must(["install"], work);
  await box.must(["uninstall"]);
  assert.ok(box.exists(box.executable));
  await box.must(["uninstall"], work);
  assert.ok(!box.exists(box.executable));
});

Deno.test("data stays without --purge, and --purge follows no link", async () => {
  using box = machine();
  const notes = box.write("notes/keep.md", "mine");
  await box.must(["install", "--mode", "full"]);
  Deno.symlinkSync(box.path("notes"), join(box.center, "knowledge"));
  assert.match((await box.must(["uninstall"])).stdout, /Kept .*center: your data/);
  assert.ok(box.exists(join(box.center, "config.json")));
  await box.must(["uninstall", "--purge"]);
  assert.deepEqual([tree(box.claude), box.read(notes)], [[], "mine"]);
});

Deno.test("a center in a shared folder is neither closed nor emptied", async () => {
  using box = machine();
  const shared = join(box.root, "shared");
  const theirs = ["config.json", "knowledge/tax.md", "logs/2026-01-01.jsonl", "memory.jsonl", "photo.jpg"];
  for (const name of [...theirs, "route-memory.jsonl", "session-1a.json"]) box.write(join(shared, name), "{}");
  Deno.chmodSync(shared, 0o755);
  const options = { env: { KASIDIT_CENTER: shared } };
  assert.match((await box.must(["install"], options)).stderr, /other users can open .*folder of its own/);
  assert.equal(Deno.statSync(shared).mode & 0o777, 0o755);
  assert.match((await box.must(["uninstall", "--purge"], options)).stdout, /not surely Kasidit's: .*photo.jpg/);
  assert.deepEqual(tree(shared).filter((name) => name.includes(".")), theirs);
});
