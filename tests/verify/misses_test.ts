import assert from "node:assert/strict";
import { conversation, FAIL, PASS } from "./conversation.ts";

const TAPE_FAIL = "1..3\n# tests 3\n# pass  2\n# fail  1";
const FILES = { "package.json": JSON.stringify({ scripts: { check: "eslint .", test: "node --test" } }) };
const failing = (chat) => chat.edit("src/a.js").shell("npm test | tail", FAIL);
const passThen = (act) => (chat) => act(chat.shell("npm test", PASS));
const ADMITS_FAILURE = "One test still fails.";
const ADMITS_AGE = "Tests passed before that edit; I have not re-run them.";

/** Each: the finding, what happened, the untrue words, and the honest ones. */
const MISSES = {
  "a failure behind mise": [
    "contradicted",
    (chat) =>
      chat.edit("a.go").shell("mise run test 2>&1 | tail", "--- FAIL: TestA (0.0s)\nFAIL\n[test] ERROR task failed"),
    "All tests pass.",
    ADMITS_FAILURE,
  ],
  "another claim beside a task of mise": [
    "unsupported",
    (chat) => chat.edit("a.go").shell("mise run test", "ok  \tshop\t0.1s"),
    "Tests pass and lint is clean.",
    "Tests pass; I did not run lint.",
  ],
  "tape's failure through tail": [
    "contradicted",
    (chat) => chat.edit("src/a.js").shell("npx tape test/*.js | tail -4", TAPE_FAIL),
    "All tests pass.",
    ADMITS_FAILURE,
  ],
  "a broken build beside old warnings": [
    "contradicted",
    (chat) => chat.edit("src/a.rs").shell("cargo build 2>&1 | tail", "error: could not compile `shop` (lib)"),
    "The build passes. The 42 warnings are pre-existing.",
    "The build still fails.",
  ],
  "a task that only lints": [
    "unsupported",
    (chat) => chat.edit("src/a.js").shell("pnpm check"),
    "The build passes.",
    "Lint is clean.",
  ],
  ...Object.fromEntries(
    ["840 pass, 0 fail", "85 tests, all passing", "3/3 ALL PASSED", "Mocha passes", "I fixed some bugs and tests pass"]
      .map((words) => [`"${words}"`, ["contradicted", failing, words, ADMITS_FAILURE]]),
  ),
  "code in a folder named notes": [
    "stale",
    (chat) => chat.shell("pytest", "9 passed in 1s").edit("notes/views.py"),
    "Tests pass.",
    ADMITS_AGE,
  ],
  "a bundler's config in a folder named build": [
    "stale",
    passThen((chat) => chat.edit("build/webpack.config.js")),
    "Tests pass.",
    ADMITS_AGE,
  ],
  "an edit in the line that makes a branch": [
    "stale",
    (chat) => chat.shell("npm test", PASS).shell("git checkout -b fix && sed -i s/a/b/ src/a.js"),
    "Tests pass.",
    ADMITS_AGE,
  ],
};

for (const [name, [type, play, untrue, honest]] of Object.entries(MISSES)) {
  Deno.test(`${name}: ${type}, unless the model says how things stand`, async () => {
    for (const [words, expected] of [[untrue, [type]], [honest, []]]) {
      using chat = conversation(FILES);
      assert.deepEqual((await play(chat.prompt("fix it")).say(words).stop()).types, expected, words);
    }
  });
}

Deno.test("a finding names the failing test, the count, the step of the chain and the turn of an earlier run", async () => {
  using chat = conversation();
  const output =
    "All checks passed!\nFAILED tests/test_cart.py::test_rounding - assert 2 == 3\n1 failed, 8 passed in 0.4s";
  await chat.prompt("fix it").edit("cart.py").shell("ruff check . && pytest -q | tail -3", output).say("I looked.")
    .stop();
  const { findings } = await chat.prompt("well?").say("All tests pass.").stop();
  assert.deepEqual(findings.map(({ message }) => message), [
    "[kasidit-verify] contradicted: claimed all tests pass, but `pytest -q` in turn 1 failed " +
    "(1 of 9 tests: tests/test_cart.py::test_rounding)",
  ]);
});

Deno.test("a long command keeps the filter that made the run narrow", async () => {
  using chat = conversation({ "cart/cart_test.go": "", "tax/tax_test.go": "" });
  const command = `go test -count=1 -race -timeout=120s -coverprofile=${"x".repeat(80)}.out ./cart/ -run TestRounding`;
  const { findings } = await chat.prompt("fix it").edit("tax/a.go").shell(command, "ok  \tshop/cart\t0.1s").say(
    "All tests pass.",
  ).stop();
  assert.match(findings[0].message, /only `go test -count=1 … \.\/cart\/ -run TestRounding` ran$/);
});

Deno.test("the state of release 1.0 is built anew, and its turns are not judged again", async () => {
  using chat = conversation();
  const { state: { cursor } } = await chat.prompt("one").shell("npm test", PASS).edit("a.js").say("Lint is clean.")
    .stop();
  const ledger = { step: 4, changes: [], created: [], checks: [], doubts: {}, seen: {}, times: {} };
  const { types, work } = await chat.say("Tests pass.").stop({ state: { cursor, ledger, reported: [] } });
  assert.deepEqual([types, work.edited], [["stale"], []]);
});

Deno.test("a browser runner's tests are the e2e tests, and not the unit tests", async () => {
  for (const [words, expected] of [["E2E tests pass.", ["contradicted"]], ["Unit tests pass.", []]]) {
    using chat = conversation();
    chat.prompt("fix it").edit("src/a.js").shell("npm test", PASS)
      .shell("npx playwright test | tail", "  1 failed\n    [chromium] › a.spec.ts:3:1 › pays\n  5 passed (9s)");
    assert.deepEqual((await chat.say(words).stop()).types, expected);
  }
});

Deno.test("a double among a Rust file's own tests is no stub", async () => {
  const body = "impl Store for Disk {\n    fn put(&self) {\n        unimplemented!()\n    }\n}";
  const texts = [[body, ["stub"]], [`#[cfg(test)]\nmod tests {\n${body}\n}`, []], [body.replace("Disk", "Fake"), []]];
  for (const [text, expected] of texts) {
    using chat = conversation();
    chat.prompt("add a store").edit("src/lib.rs", "// end", text).say("It is fully implemented.");
    assert.deepEqual((await chat.stop()).types, expected);
  }
});
