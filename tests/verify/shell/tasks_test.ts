import assert from "node:assert/strict";
import { dirname } from "pathe";
import { taskReader } from "../../../src/tasks/tasks.ts";
import { analyseRun } from "../../../src/verify/commands/analyse.ts";
import { expandLine } from "../../../src/verify/commands/expansion.ts";
import { checks, effects, sample, tail } from "./samples.ts";

/** Every kind with its outcome, in alphabetical order. A doubt is `KIND maybe`. */
function summary(found) {
  return found.flatMap(({ kinds = [], outcome = "maybe" }) => kinds.map((kind) => `${kind} ${outcome}`)).sort().join(
    ", ",
  );
}

async function recorded(name: string) {
  const { command, output, ok } = sample(name);
  return await effects(command, output, ok ? "ok" : "failed");
}

async function inProject(files, use) {
  const root = Deno.makeTempDirSync();
  try {
    for (const [path, text] of Object.entries(files)) {
      Deno.mkdirSync(dirname(`${root}/${path}`), { recursive: true });
      Deno.writeTextFileSync(`${root}/${path}`, typeof text === "string" ? text : JSON.stringify(text), {
        mode: 0o755,
      });
    }
    const tasks = taskReader(root);
    const run = async (command, output = "", status = "ok") =>
      summary(await analyseRun({ command, output, status, cwd: root }, { checks: {}, tasks }));
    await use(run, root, tasks);
  } finally {
    Deno.removeSync(root, { recursive: true });
  }
}

const scripts = (scripts) => ({ "package.json": { scripts } });

Deno.test("a catch-all proves only what the project's files say it runs", () =>
  inProject(scripts({ check: "pnpm lint", lint: "biome check .", go: "jest" }), async (run) => {
    assert.equal(await run("pnpm check"), "lint passed");
    assert.equal(await run("pnpm go"), "test passed");
  }));

Deno.test("a task's unknown script does what the task's name says, and else casts doubt", () =>
  inProject(scripts({ test: "node all.js", ci: "eslint . && ./run_tests.sh", icons: "node icons.js" }), async (run) => {
    assert.equal(await run("npm test"), "test passed");
    assert.equal(await run("npm run ci"), "lint passed, test maybe");
    assert.equal(await run("npm run icons"), "");
  }));

Deno.test("a placeholder runs no test, and an excused command proves nothing", () =>
  inProject(scripts({ test: "echo none yet", ci: "jest && (eslint . || true)" }), async (run) => {
    assert.equal(await run("npm test", "none yet"), "test empty");
    assert.equal(await run("npm run ci"), "lint unknown, test passed");
  }));

Deno.test("a failing target keeps what passed before it, and what came after did not run", () =>
  inProject(
    { Makefile: "ci: lint types test\nlint:\n\t@ruff check\ntypes:\n\t@mypy .\ntest:\n\t@pytest\n" },
    async (run) => {
      assert.equal(await run("make ci", sample("mypy.failed").output, "failed"), "lint passed, types failed");
      assert.equal(await run("make ci", "make: *** [Makefile:3: lint] Error 1", "failed"), "lint failed");
    },
  ));

Deno.test("a workspace's task is read in the package that it is limited to", () =>
  inProject({
    "package.json": { workspaces: ["packages/*"] },
    "packages/api/package.json": { name: "@shop/api", scripts: { check: "eslint ." } },
    "packages/web/package.json": { name: "@shop/web", scripts: { check: "vitest run" } },
  }, async (run) => {
    assert.equal(await run("npm run check -w @shop/api"), "lint passed");
    assert.equal(await run("npm run check --workspaces"), "lint passed, test passed");
  }));

Deno.test("tasks that call each other come to an end", () =>
  inProject(scripts({ a: "npm run b && npm run b", b: "npm run a && jest" }), async (run) => {
    assert.equal(await run("npm run a"), "test passed");
  }));

Deno.test("a line is opened into its commands without any output", () =>
  inProject(scripts({ check: "npm run lint && vitest --watch", lint: "eslint --fix ." }), async (_, root, tasks) => {
    const { parts } = await expandLine("npm run check", root, { tasks, banners: [] });
    assert.deepEqual(parts.map(({ step, kinds }) => `${step.written.join(" ")}: ${kinds}`), [
      "eslint --fix .: lint",
      "vitest --watch: test",
    ]);
  }));

Deno.test("without the files, a task is known by its banners", async () => {
  const everything = "build passed, lint passed, test passed, types passed";
  assert.equal(summary(await recorded("npm_chain.passed")), everything);
  assert.equal(summary(await recorded("bun_chain.passed")), everything);
  for (const name of ["mise", "task", "make_chain"]) {
    assert.equal(summary(await recorded(`${name}.passed`)), "build maybe, lint passed, test passed, types maybe", name);
  }
  assert.equal(summary(await effects("pnpm check", "> shop@1.0.0 check /project\n> eslint .\n")), "lint passed");
});

Deno.test("a failing chain is blamed on the right kind and command", async () => {
  for (const name of ["npm_chain", "bun_chain"]) {
    const found = await recorded(`${name}.failed.types`);
    assert.equal(summary(found), "lint passed, types failed", name);
    assert.equal(found.find(({ outcome }) => outcome === "failed").part, "tsc --noEmit packages/api/a.ts");
    assert.equal(summary(await recorded(`${name}.failed`)), "build passed, lint passed, test failed, types passed");
  }
  const crash = "> check\n> eslint . && npm test\n> test\n> jest\nKilled\n";
  assert.equal(summary(await effects("npm run check", crash, "failed")), "lint passed, test failed");
});

Deno.test("a formatter's failure is not blamed on the check beside it", async () => {
  const output = "[fmt] $ gofmt -w .\na.go:1:1: expected 'package'\n[fmt] ERROR task failed\n";
  assert.equal(summary(await effects("mise run fmt && mise run test", output, "failed")), "test unknown");
});

Deno.test("a runner's own total speaks for a silent task", async () => {
  assert.equal(
    summary(await effects("turbo typecheck | tail -4", tail(sample("turbo_types.passed").output, 4))),
    "types passed",
  );
});

Deno.test("a workspace's banners do not break a silent check's silence", async () => {
  const output = "Scope: 2 of 3 workspace projects\napps/web typecheck$ tsc --noEmit\napps/web typecheck: Done\n";
  assert.equal(summary(await effects("pnpm -r typecheck 2>&1 | tail -20", output)), "build passed, types passed");
});

const LANDED = "[main 1a2b3c4] Round the fee\n 1 file changed, 1 insertion(+)\n";
const HOOK = sample("npm_chain.passed").output;

Deno.test("what a hook printed is a run, placed before the commit", async () => {
  const found = await checks("git commit -m x", HOOK + LANDED);
  assert.equal(summary(found), "build passed, commit passed, lint passed, test passed, types passed");
  assert.deepEqual(found.pop().kinds, ["commit"]);
  for (const { byHook, command } of found) assert.deepEqual([byHook, command], [true, "git commit (pre-commit hook)"]);
  for (const name of ["lefthook", "pre_commit"]) {
    assert.equal(summary(await recorded(`${name}.passed`)), "commit passed, lint passed, test passed", name);
  }
});

Deno.test("a hook that fails refuses the commit or the push", async () => {
  for (const name of ["lefthook", "pre_commit"]) {
    const found = await recorded(`${name}.failed`);
    assert.equal(summary(found), "commit failed, lint passed, test failed", name);
    assert.equal(found.find(({ kinds }) => kinds?.[0] === "commit").hookRefused, true);
  }
  const push = await checks("git push", `${sample("pytest.failed").output}error: failed to push some refs`, "failed");
  assert.deepEqual([summary(push), push[1].hookRefused], ["push failed, test failed", true]);
  for (const name of ["git_commit.failed", "git_push.failed"]) {
    assert.equal((await recorded(name))[0].hookRefused, undefined);
  }
});

Deno.test("a hook's output that was cut leaves the other kinds unknown", async () => {
  const unknown = "build unknown, commit passed, lint unknown, test unknown, types unknown";
  assert.equal(summary(await effects("git commit -m x 2>&1 | tail -3", `Formatting is fine\n${LANDED}`)), unknown);
  assert.equal(
    summary(await effects("git commit -m x", "> shop@1.0.0 test\n> jest\nPASS a.te")),
    unknown.replace("test unknown", "test passed"),
  );
  assert.equal(summary(await effects("git commit -m x | tail -2", LANDED)), "commit passed");
});

Deno.test("what is printed beside a commit is not its hook's", async () => {
  const tests = sample("pytest.passed").output;
  for (
    const [command, output] of [
      ["git commit -m x && git log -1", LANDED + tests],
      ["git commit -qm x && git log -1", "    All tests passed\n"],
      ["npm test | tail -3; git commit -m x", `> lint\n> eslint .\nboom\n${LANDED}`],
      [
        "cat log; git commit -m x",
        tests + LANDED,
      ],
      ["pytest && git commit -m x", tests + LANDED],
    ]
  ) {
    assert.ok((await checks(command, output)).every(({ byHook }) => !byHook), command);
  }
});

Deno.test("a commit that skips its hooks says so", async () => {
  const skipping = [
    "git commit --no-verify -m x",
    "git commit -anm x",
    "HUSKY=0 git commit -m x",
    "export LEFTHOOK=0; git commit -m x",
    "SKIP=ruff git commit -m x",
    "git -c core.hooksPath=/dev/null commit -m x",
    "git push --no-verify",
  ];
  for (const command of skipping) assert.equal((await checks(command))[0].skipsHooks, true, command);
  for (const command of ["git commit -m --no-verify", "git commit -m HUSKY=0", "git commit --no-edit"]) {
    assert.equal((await checks(command))[0].skipsHooks, undefined, command);
  }
});

Deno.test("a silent hook is known by its file, in its own repository only", async () => {
  const hook = { runner: "git-hook", name: "pre-commit", folder: "/project", commands: ["eslint ."], needs: [] };
  const tasks = { gitHook: (name) => Promise.resolve(name === hook.name ? hook : undefined) };
  const run = async (command, output = LANDED, status = "ok") =>
    summary(await analyseRun({ command, output, status, cwd: "/project" }, { checks: {}, tasks }));
  assert.equal(await run("git commit -m x"), "commit passed, lint passed");
  assert.equal(await run("git commit -m x", "boom", "failed"), "commit failed, lint failed");
  assert.equal(await run("git commit -n -m x"), "commit passed");
  assert.equal(await run("cd /tmp/other && git commit -m x"), "commit passed");
});
