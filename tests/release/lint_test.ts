import assert from "node:assert/strict";
import { join } from "pathe";
import { ROOT } from "../../scripts/process.ts";
import { program } from "../../scripts/programs.ts";
import { TARGETS } from "../../scripts/release.ts";
import { executableAsset } from "../../src/update/assets.ts";
import { spawn } from "../support/sandbox.ts";

const SCRIPTS = ["install.sh", ".ci/run", ".github/smoke.sh", ".github/publish_npm.sh", "scripts/plugin/launcher.sh"];
const WORKFLOWS = [".github/workflows/release.yml", ".github/workflows/test.yml"];
const CLEAN = { code: 0, stdout: "", stderr: "" };
const read = (path) => Deno.readTextFileSync(join(ROOT, path));

Deno.test("the shell scripts are executable and pass shellcheck", async () => {
  assert.deepEqual(await spawn(await program("shellcheck"), SCRIPTS, { cwd: ROOT }), CLEAN);
  assert.deepEqual(SCRIPTS.filter((path) => !(Deno.statSync(join(ROOT, path)).mode & 0o100)), []);
});

Deno.test("the workflows pass actionlint", async () => {
  const args = ["-shellcheck", await program("shellcheck"), ...WORKFLOWS];
  assert.deepEqual(await spawn(await program("actionlint"), args, { cwd: ROOT }), CLEAN);
});

Deno.test("the release workflow smoke-tests every target", () => {
  assert.deepEqual(read(WORKFLOWS[0]).match(/(?<=file: )kasidit\S+/g), TARGETS.map(executableAsset));
});

Deno.test("the installer, CI and the release pin one Deno", () => {
  const pins = ["install.sh", ".ci/run", WORKFLOWS[0]].map((path) => /deno@[\d.]+/.exec(read(path))[0]);
  assert.equal(new Set(pins).size, 1);
});
