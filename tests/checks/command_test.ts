import assert from "node:assert/strict";
import { readResults, saveResults } from "../../src/checks/results.ts";
import { EXECUTABLE, sandbox } from "../support/sandbox.ts";
import { COUNT, projectWith } from "./support.ts";

Deno.test("the exit status decides, whatever is printed and through a pipe", async () => {
  using box = await projectWith({
    test: "echo '3 failed'",
    lint: "echo '[kasidit-check] lint passed'; exit 3",
    types: "false | cat",
    build: "no-such-program",
  });
  const { code, stdout, stderr, summary } = await box.check();
  assert.deepEqual([code, stderr, summary], [1, "", "test passed, lint failed, types failed, build failed"]);
  assert.match(
    stdout,
    /^test: `echo '3 failed'` passed in [\d.]+ s\nlint: .* exit code 3\n {2}\| \[kasidit-check\] lint/,
  );
  assert.equal(await box.states(), "passed failed failed failed");
  const { checks } = JSON.parse((await box.check("--json", "BUILD")).stdout);
  assert.deepEqual(Object.keys(checks), ["build"]);
  assert.deepEqual([checks.build.state, checks.build.command, checks.build.exit_code], [
    "failed",
    "no-such-program",
    127,
  ]);
  assert.equal((await box.check("test")).code, 0);
});

Deno.test("a shared command runs once, from the root, with no input and under CI", async () => {
  const command = `${COUNT}; cat; test -f README.md && test "$CI" = true`;
  using box = await projectWith({ test: command, lint: command });
  const { stdout } = await box.run(["check", "lint"], { cwd: box.path("src") });
  assert.match(stdout, /^test, lint: .*\n\[kasidit-check\] test passed, lint passed\n$/);
  assert.equal(box.runs(), 1);
});

Deno.test("only Kasidit's own pass of the same command on the same tree is reused", async () => {
  using box = await projectWith({ test: COUNT });
  const runsAfter = async (...args) => (await box.check(...args), box.runs());
  assert.equal(await runsAfter(), 1);
  assert.match((await box.check()).stdout, /passed; reused/);
  assert.equal(await runsAfter("--force"), 2);
  box.write("README.md", "# Store\n");
  assert.deepEqual([await box.states(), await runsAfter()], ["passed", 3]);
  box.write("src/cart.js", "2\n");
  assert.deepEqual([await box.states(), await runsAfter()], ["stale", 4]);
  await box.git("commit", "-am", "next");
  assert.equal(await runsAfter(), 4);
  await saveResults(box.center, box.project, { test: { ...readResults(box.center, box.project).test, by: "model" } });
  assert.equal(await runsAfter(), 5);
  box.write(".kasidit/config.json", JSON.stringify({ checks: { test: `${COUNT}; false` } }));
  assert.deepEqual([await box.states(), await runsAfter(), await runsAfter()], ["not-run", 6, 7]);
});

Deno.test("what a check leaves behind makes no pass stale", async () => {
  const output = "build/app.js .tox/x.py web/out/a.js coverage.xml run.log";
  using box = await projectWith({
    test: `${COUNT}; touch Cargo.lock`,
    build: `mkdir -p build .tox web/out; for file in ${output}; do echo $$ > $file; done`,
  });
  for (const args of [[], [], ["build", "--force"], ["test"]]) {
    assert.doesNotMatch((await box.check(...args)).summary, /stale/);
    assert.deepEqual([await box.states(), box.runs()], ["passed passed", 1]);
  }
});

Deno.test("an edit of source during the run leaves it stale", async () => {
  for (const path of ["src/cart.js", "src/new.js", "src/build/new.js", "build/tracked.js"]) {
    using box = await projectWith({ test: `mkdir -p src/build; echo 2 > ${path}` }, { "build/tracked.js": "1\n" });
    const { stdout, summary } = await box.check();
    assert.ok(stdout.includes(`but ${path} changed meanwhile`), stdout);
    assert.deepEqual([summary, await box.states()], ["test stale", "stale"]);
  }
});

Deno.test("a failure is shown short, plain and masked, and its log is capped and private", async () => {
  const noise = (word) => `yes '${word} is fine' | head -n 400000`;
  const failure = String.raw`printf '\033[31mFAIL\033[0m rounding\nError: password=hunter22 refused\n'`;
  using box = await projectWith({ test: `echo first; ${noise("a")}; ${failure}; ${noise("b")}; echo last; false` }, {});
  const { checks: { test } } = JSON.parse((await box.check("--json")).stdout);
  const log = box.read(test.log);
  for (const text of [log, `${test.excerpt.join("\n")}\n`]) {
    assert.match(text, /\nFAIL rounding\nError: password=\[secret\] refused\n[^]*\nlast\n$/);
  }
  assert.ok(test.excerpt.length < 40 && log.startsWith("first\n") && log.length < 1e6);
  assert.equal(Deno.statSync(test.log).mode & 0o077, 0);
});

Deno.test("two at once both report and both are stored", async () => {
  const meet = (mine, other) => `touch ../${mine}; until [ -e ../${other} ]; do sleep 0.05; done`;
  using box = await projectWith({ test: meet("a", "b"), lint: `${meet("b", "a")}; false` });
  const results = await Promise.all([box.check("test"), box.check("test"), box.check("lint")]);
  assert.deepEqual(results.map(({ summary }) => summary), ["test passed", "test passed", "lint failed"]);
  assert.equal(await box.states(), "passed failed");
});

Deno.test("a check may call another through Kasidit, but not itself", async () => {
  using box = await projectWith({
    test: `${COUNT}; ${EXECUTABLE} check`,
    lint: "true",
    types: `${EXECUTABLE} check lint`,
  });
  const { stdout, summary } = await box.check();
  assert.match(stdout, /would run it again/);
  assert.deepEqual([summary, box.runs()], ["test failed, lint passed, types passed", 1]);
});

Deno.test("in a worktree it checks that tree, and keeps its results apart", async () => {
  using box = await projectWith({ test: "grep -q 2 src/cart.js" });
  await box.git("worktree", "add", "../side");
  box.write("../side/src/cart.js", "2\n");
  const { code } = await box.run(["check"], { cwd: box.path("../side"), env: { CLAUDE_PROJECT_DIR: box.project } });
  assert.deepEqual([code, await box.states()], [0, "not-run"]);
});

Deno.test("--list runs nothing, and wrong usage and missing checks are explained", async () => {
  using box = await projectWith({ test: COUNT });
  assert.equal((await box.check("--list")).stdout, `test  not-run  ${COUNT}  (config)\n`);
  for (const args of [["tests"], ["--timeout", "0"], ["--timeout", "soon"]]) {
    assert.equal((await box.check(...args)).code, 2);
  }
  assert.equal(box.runs(), 0);
  const partly = await box.check("test", "lint");
  assert.deepEqual([partly.code, partly.summary], [1, "test passed, lint not-run"]);
  assert.match(partly.stderr, /no lint check/);

  using empty = sandbox();
  const { code, stdout, stderr } = await empty.run(["check", "--json"]);
  assert.deepEqual([code, JSON.parse(stdout).checks], [1, {}]);
  assert.match(stderr, /\.kasidit\/config\.json, as in \{ "checks"/);
});

Deno.test("a failure keeps its exit code when nobody reads the output", async () => {
  using box = await projectWith({ test: "false" });
  assert.equal((await box.exec("bash", ["-o", "pipefail", "-c", `${EXECUTABLE} check | true`])).code, 1);
});

Deno.test("in a worktree, status and the status line agree with it, by a config that git ignores", async () => {
  using box = await projectWith({ test: "grep -q 2 src/cart.js" }, { ".gitignore": ".kasidit\n" });
  await box.git("worktree", "add", "../side");
  box.write("../side/src/cart.js", "2\n");
  const cwd = box.path("../side");
  await box.run(["check"], { cwd });
  for (const began of [box.project, cwd]) {
    const options = { cwd, env: { CLAUDE_PROJECT_DIR: began }, stdin: "{}" };
    const { checks } = JSON.parse((await box.run(["status", "--json"], options)).stdout);
    assert.deepEqual(checks, { test: { state: "passed", command: "grep -q 2 src/cart.js" } });
    assert.match((await box.run(["statusline"], options)).stdout, / · test ✓\n$/);
  }
});

Deno.test("status masks a secret in a check's command", async () => {
  using box = await projectWith({ test: `GITHUB_TOKEN=ghp_${"a1".repeat(18)} make test` });
  const { command } = JSON.parse((await box.run(["status", "--json"])).stdout).checks.test;
  assert.match(command, /make test$/);
  assert.doesNotMatch(command, /a1a1/);
});
