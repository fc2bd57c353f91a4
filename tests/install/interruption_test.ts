import assert from "node:assert/strict";
import * as fc from "fast-check";
import { join } from "pathe";
import { frameworkFiles } from "../../src/framework/files.ts";
import { CLAUDE_FORM } from "../../src/host/claude/form.ts";
import { receiptFolder } from "../../src/install/receipt.ts";
import { EXECUTABLE } from "../support/sandbox.ts";
import { assertRegistered, machine, MINE, tree, writeScript } from "./setup.ts";

const SIZE = Deno.statSync(EXECUTABLE).size;

/** Kills a command after its `moment`th change to the home folder, and says whether it got that far. */
async function killAt(box, args, moment) {
  const watcher = Deno.watchFs(box.home);
  const options = { args, env: { ...box.env, TMPDIR: box.root }, clearEnv: true, cwd: box.project };
  const child = new Deno.Command(EXECUTABLE, { ...options, stdout: "null", stderr: "null" }).spawn();
  const status = child.status.finally(() => watcher.close());
  let seen = 0;
  for await (const { kind } of watcher) {
    if (kind === "access" || ++seen !== moment) continue;
    try {
      child.kill("SIGKILL");
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
  }
  return (await status).signal === "SIGKILL";
}

function assertWorking(box) {
  if (box.bytes() === MINE) return;
  assertRegistered(box.bytes());
  assert.equal(Deno.statSync(box.executable).size, SIZE);
  for (const { path, text } of frameworkFiles(CLAUDE_FORM, box.executable)) {
    assert.equal(box.read(join(box.claude, path)), text);
  }
}

/** The folders exist from the start, so that the watcher sees into them. */
function watchedMachine() {
  const box = machine(MINE);
  for (const name of ["commands", "agents", "../.local/bin"]) {
    Deno.mkdirSync(join(box.claude, name), { recursive: true });
  }
  return box;
}

const filesIn = (box) => tree(box.home).filter((path) => !Deno.statSync(join(box.home, path)).isDirectory);

Deno.test("killed at any moment, install and uninstall leave a working set-up that uninstalls cleanly", async () => {
  let kills = 0;
  for (const moment of await fc.sample(fc.noBias(fc.integer({ min: 1, max: 100 })), { seed: 3, numRuns: 8 })) {
    using box = watchedMachine();
    kills += await killAt(box, ["install"], moment);
    assertWorking(box);
    await box.must(["install"]);
    kills += await killAt(box, ["uninstall"], Math.ceil(moment / 4));
    assertWorking(box);
    await box.must(["uninstall"]);
    assert.deepEqual([box.bytes(), filesIn(box)], [MINE, [".claude/settings.json"]]);
  }
  assert.ok(kills > 0);
});

Deno.test("killed while it copies, an upgrade leaves a whole executable and no draft for long", async () => {
  using box = watchedMachine();
  await box.must(["install"]);
  const old = box.read(writeScript(box, box.executable, "echo old"));
  await killAt(box, ["install"], 1);
  assert.ok([old.length, SIZE].includes(Deno.statSync(box.executable).size));
  await box.must(["uninstall"]);
  assert.deepEqual(filesIn(box), [".claude/settings.json"]);
});

Deno.test("a failure half-way leaves the settings as they were", async () => {
  using box = machine(MINE);
  const obstacle = box.write(join(box.claude, "agents"), "a file in the folder's place");
  const { code, stderr } = await box.run(["install"]);
  assert.deepEqual([code, box.bytes()], [1, MINE]);
  assert.match(stderr, /cannot write ".*agents\//);
  Deno.removeSync(obstacle);
  await box.must(["install"]);
  assertWorking(box);
});

Deno.test("installs that run at once leave one set of entries and the original backup", async () => {
  using box = machine(MINE, { bare: true });
  await Promise.all([[], ["--statusline"], [], ["--scope", "local"]].map((flags) => box.must(["install", ...flags])));
  assertRegistered(box.bytes());
  assertWorking(box);
  assert.match(box.bytes(), /statusLine/);
  await Promise.all([box.must(["uninstall"]), box.must(["uninstall"])]);
  assert.deepEqual([box.bytes(), filesIn(box), tree(box.project)], [MINE, [".claude/settings.json"], []]);
});

Deno.test("a damaged receipt does not stop an install", async () => {
  using box = machine(MINE);
  await box.must(["install"]);
  for (const damage of ['{"settings":', '{"settings":{"a":1},"files":{"../../project/x":2},"executables":3}']) {
    box.write(join(receiptFolder(box.claude), "receipt.json"), damage);
    await box.must(["install"]);
  }
  await box.must(["uninstall"]);
  assert.equal(box.bytes(), MINE);
});
