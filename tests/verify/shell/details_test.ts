import assert from "node:assert/strict";
import { SPOKEN_NAMES } from "../../../src/verify/languages/check_names.ts";
import { isSource } from "../../../src/verify/source.ts";
import { checks, effects, outcomes, sample, tail } from "./samples.ts";

async function recorded(name: string) {
  const { command, output, ok } = sample(name);
  const found = await checks(command, output, ok ? "ok" : "failed");
  return found.find(({ outcome }) => outcome === "failed") ?? found[0];
}

const FAILING: [recording: string, passed: number | undefined, failure: string][] = [
  ["ava", undefined, "adds"],
  ["bats", undefined, "adds"],
  ["bun", 1, "adds"],
  ["bun_filter", 3, "adds"],
  ["cargo_test", 0, "adds"],
  ["deno", 1, "adds"],
  ["go_test", undefined, "TestAdd"],
  ["gradle", 0, "CartTest > adds"],
  ["jasmine", 1, "cart adds"],
  ["jest", 1, "adds"],
  ["maven", 0, "CartTest.adds"],
  ["minitest", 0, "CartTest#test_adds"],
  ["mocha", 1, "adds"],
  ["nextest", 0, "adds"],
  ["node", 1, "adds"],
  ["node_tap", 1, "adds"],
  ["npm_workspaces", 3, "adds"],
  ["nx", 3, "adds"],
  ["phpunit", 0, "CartTest::testAdds"],
  ["playwright", 1, "cart.spec.js:3:1 › adds"],
  ["pnpm_recursive", 3, "adds"],
  ["prove", undefined, "applies the discount"],
  ["pytest", 1, "test_cart.py::Cart::test_adds"],
  ["rspec", 0, "cart adds"],
  ["tape", 1, "adds"],
  ["turbo", 3, "adds"],
  ["unittest", 1, "test_adds (test_cart.Cart.test_adds)"],
  ["vitest", 1, "cart.test.mjs > adds"],
];
for (const [name, passed, failure] of FAILING) {
  Deno.test(`a failure of ${name} is named, and counted where it gives totals`, async () => {
    const { counts, failures } = await recorded(`${name}.failed`);
    assert.deepEqual(failures, [failure]);
    assert.deepEqual([counts?.passed, counts?.failed], [passed, passed === undefined ? undefined : 1]);
  });
}

const ERRORS: [recording: string, problems: number | undefined, first: string][] = [
  ["biome", 1, "src/b.js:1 lint/suspicious/noDebugger"],
  ["cargo_clippy", 1, "src/lib.rs:1 unneeded `return` statement"],
  ["deno_lint", 2, "/project/a.ts:1 no-unused-vars"],
  ["dotnet_build", 1, "/project/Cart.cs(1,25) CS0103"],
  ["eslint", 1, "/project/src/b.js:1 no-debugger"],
  ["flake8", undefined, "cart.py:1 F401"],
  ["golangci", 1, "a.go:3 unused"],
  ["markdownlint", 1, "a.md:1 MD022"],
  ["mypy", 1, "cart.py:2 assignment"],
  ["oxlint", 1, "src/a.js:1 eslint(no-debugger)"],
  ["pylint", undefined, "cart.py:2 W0611"],
  ["pyright", 1, "/project/cart.py:2"],
  ["ruff", 2, "cart.py:1 I001"],
  ["shellcheck", undefined, "a.sh line 2 SC2086"],
  ["stylelint", 1, "a.css:1 color-no-invalid-hex"],
  ["tsc", undefined, "src/a.ts(1,14) TS2322"],
];
for (const [name, count, first] of ERRORS) {
  Deno.test(`the errors of ${name} are placed and counted`, async () => {
    const { problems, failures } = await recorded(`${name}.failed`);
    assert.deepEqual([problems, failures?.[0]], [count, first]);
  });
}

Deno.test("a failed run names what passed in it", async () => {
  for (const name of ["bun", "deno", "jest", "mocha", "node", "vitest"]) {
    assert.deepEqual((await recorded(`${name}.failed`)).passes, ["failure raises"], name);
  }
});

Deno.test("totals are left out where a package's may have been cut away", async () => {
  const { output } = sample("turbo.passed");
  assert.equal((await checks("turbo test", output))[0].counts.passed, 4);
  assert.equal((await checks("turbo test | tail -12", tail(output, 12)))[0].counts, undefined);
  assert.equal((await checks("jest | tail -6", tail(sample("jest.passed").output, 6)))[0].counts.passed, 2);
});

Deno.test("an unknown runner is read by the generic summaries", async () => {
  const cases: [string, string, number?][] = [
    ["# tests 3\n# pass  2\n# fail  1", "failed", 2],
    ["12 passed, 1 failed", "failed", 12],
    ["840 pass / 0 fail", "passed", 840],
    ["✅ Results: 7 passed | 0 failed", "passed", 7],
    ["  Passed: 77\n  Failed: 2", "failed", 77],
    ["Passed: 5 / Failed: 0", "passed", 5],
    ["3/3 passed", "passed", 3],
    ["2/3 tests passed", "failed", 2],
    ["✨ All tests passed!", "passed"],
    ["100% tests passed, 0 tests failed out of 4", "passed"],
    ["the value 3/4 passed to round()", "unknown"],
  ];
  for (const [output, outcome, passed] of cases) {
    const [check] = await checks("npm test | tail -30", output);
    assert.deepEqual([check.outcome, check.counts?.passed], [outcome, passed], output);
  }
});

Deno.test("a generic summary in a known runner's log, or from a program that is no test, decides nothing", async () => {
  assert.deepEqual(await outcomes("npm test | cat", `1 passed, 2 failed\n${sample("jest.passed").output}`), [
    "test passed",
  ]);
  assert.deepEqual(await outcomes("node import.js", "3 passed, 1 failed"), []);
});

Deno.test("an unknown script casts doubt only on what it could have been", async () => {
  const cases: [string, string, string?][] = [
    ["./deploy.sh", "build"],
    ["node scripts/generate-icons.js", ""],
    ["bun scripts/seed.ts", ""],
    ["python plot.py", ""],
    ["npm run dev", ""],
    ["npm run db:push", ""],
    ["npm run db:test:prepare", ""],
    ["./shop status", ""],
    ["constructor", ""],
    ["go run ./cmd/shop", "build types"],
    ["./ci.sh", "test lint types build"],
    ["scripts/verify", "test lint types build"],
    ["$RUNNER", "test lint types build"],
    ["node -e child_process", "test lint types build"],
    ["bash scripts/run_tests.sh", "test"],
    ["./x.py test", "test"],
    ["npm run smoke-me", "test"],
    ["node tools/validate-links.js", "lint"],
    ["node probe.js", "test", "PASS rounding"],
  ];
  for (const [command, kinds, output = "done"] of cases) {
    assert.deepEqual(await effects(command, output), [{ type: "script", command, kinds: kinds.match(/\w+/g) ?? [] }]);
  }
});

Deno.test("a test file run by hand narrows the run to itself", async () => {
  assert.deepEqual((await checks("node test/cart.js", "3 passed, 0 failed"))[0].filters, ["test/cart.js"]);
  assert.deepEqual((await checks("node test/run.js", "3 passed, 0 failed"))[0].filters, []);
});

Deno.test("a run has its folder, unless that is a guess, and the ecosystems of its tools", async () => {
  for (
    const command of ["cd web && jest", "npm --prefix web test", "make -C web test", "uv run --directory web pytest"]
  ) {
    assert.equal((await checks(command))[0].folder, "/project/web", command);
  }
  assert.equal((await checks('cd "$X" && jest'))[0].folder, undefined);
  assert.deepEqual((await checks("make test", sample("pytest.passed").output))[0].ecosystems, ["python"]);
  assert.equal((await checks("make test"))[0].ecosystems, undefined);
});

Deno.test("output is unreadable only when the status is hidden and no report understood it", async () => {
  assert.equal((await checks("npm test | tail", "Bestanden: 3"))[0].unreadable, true);
  assert.equal((await checks("npm test", "Bestanden: 3"))[0].unreadable, undefined);
  assert.equal((await checks("npm test | grep cart", "cart"))[0].unreadable, undefined);
});

Deno.test("tools are known by their spoken names", () => {
  assert.ok(SPOKEN_NAMES.test.includes("mocha") && SPOKEN_NAMES.lint.includes("go vet"));
  for (const name of Object.values(SPOKEN_NAMES).flat()) assert.equal(name, name.toLowerCase());
});

Deno.test("prove is narrowed by a test file, not by its usual folder, and a dry run checks nothing", async () => {
  const cases = { "prove -l": [], "prove -I lib t": [], "prove -l t/*.t": [], "prove -lv t/cart.t": ["t/cart.t"] };
  for (const [command, filters] of Object.entries(cases)) {
    assert.deepEqual((await checks(command))[0].filters, filters, command);
  }
  assert.deepEqual(await checks("prove --dry"), []);
  assert.ok(isSource("t/cart.t"));
});
