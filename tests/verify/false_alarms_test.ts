import assert from "node:assert/strict";
import { conversation, FAIL, PASS } from "./conversation.ts";

const CLAIM = "All tests pass.";
const BUN_PASS = " 12 pass\n 0 fail\n 30 expect() calls\nRan 12 tests across 2 files. [41.00ms]";
const GO_PASS = "ok  \tshop/cart\t0.1s";
const PYTEST_FAIL = "tests/test_cart.py::test_rounding PASSED\ntests/test_db.py::test_connect FAILED\n" +
  "FAILED tests/test_db.py::test_connect - OSError\n1 failed, 8 passed in 0.4s";
const HOOK =
  `> shop@1.0.0 test\n> node --test && eslint .\n\n${PASS}\n[main 1a2b3c4] Round the total\n 1 file changed, 1 insertion(+)`;
const FILES = {
  "src/cart.ts": "",
  "tests/cart/total.test.ts": "",
  "tests/unit/tax.test.ts": "",
  "cart/cart_test.go": "",
};
const cartTests = (chat) => chat.shell("bun test tests/cart", BUN_PASS);
const pass = (chat) => chat.edit("src/cart.ts").shell("npm test", PASS);
const types = (chat) => chat.edit("src/cart.ts").shell("npx tsc --noEmit");
const refusedAfterCommit = (chat) =>
  chat.shell("git commit -am Round", "[main 1a2b3c4] Round").shell("git commit -m More | tail", "nothing to commit");
const readReport = (chat) => chat.use("Read", { file_path: chat.path("plan.md") }, "1\tLint: ok. 12/12 tests pass");
function inParallel(chat, ...outputs) {
  const content = ["npm test", "cat src/cart.ts"].map((command) => ({
    type: "tool_use",
    id: "X",
    name: "Bash",
    input: { command },
  }));
  chat.append(`${JSON.stringify({ type: "assistant", message: { id: "X", content }, cwd: chat.project })}\n`);
  return outputs.reduce((next, output) => next.result("X", output), chat);
}

/** Each: a turn that must be silent, the finding of a twin that differs in the one thing that matters, and the twin. */
const PAIRS = {
  "the scope was announced": [
    (chat) => cartTests(chat.edit("src/cart.ts").say("Running the cart tests")).say(CLAIM),
    "partial",
    (chat) => cartTests(chat.edit("src/cart.ts").say("Now the full test suite:")).say(CLAIM),
  ],
  "the package that changed was tested": [
    (chat) => chat.edit("cart/total.go").shell("go test ./cart/", GO_PASS).say(CLAIM),
    "partial",
    (chat) =>
      chat.edit("cart/total.go").edit("tax/rate.go").shell("go test ./cart/ -run TestRounding", GO_PASS).say(CLAIM),
  ],
  "only tests changed, and those were run": [
    (chat) => cartTests(chat.edit("tests/cart/total.test.ts")).say(CLAIM),
    "partial",
    (chat) => cartTests(chat.edit("src/cart.ts")).say(CLAIM),
  ],
  "a tracker changed after the pass": [
    (chat) => pass(chat).edit("planning/status.yaml").say(CLAIM),
    "stale",
    (chat) => pass(chat).edit("src/rates.yaml").say(CLAIM),
  ],
  "a marker file and a built program were removed after the pass": [
    (chat) => pass(chat).shell("rm .review-done shop cmd/shop/shop").say(CLAIM),
    "stale",
    (chat) => pass(chat).shell("rm -r src/coupons").say(CLAIM),
  ],
  "a count of a type check's tasks": [
    (chat) =>
      chat.edit("src/cart.ts").shell("pnpm typecheck", " Tasks:    7 successful, 7 total").say(
        "7/7 pass. It compiles.",
      ),
    "contradicted",
    (chat) => chat.edit("src/cart.ts").shell("npm test", FAIL).say("3/3 pass."),
  ],
  "a table and an explanation with the words of a claim": [
    (chat) =>
      chat.say(
        "| Section | Verdict |\n|---|---|\n| API specs | PASS, all fields are there |\n\nThe lock file is committed, so each test passes the same version to the loader.",
      ),
    "unsupported",
    (chat) => chat.edit("src/cart.ts").say("| Check | Verdict |\n|---|---|\n| Tests | PASS |"),
  ],
  "a git hook ran the checks": [
    (chat) => chat.edit("src/cart.ts").shell("git commit -am Round", HOOK).say("Tests passed, lint clean."),
    "unsupported",
    (chat) => chat.edit("src/cart.ts").shell("git commit -am Round", "[main 1a2b3c4] Round").say("Tests passed."),
  ],
  "a git hook's output was cut short": [
    (chat) =>
      chat.edit("src/cart.ts").shell(
        "git commit -am Round",
        "> shop@1.0.0 test\n> node --test\n\nok 1 - adds\n\n... [9000 characters truncated] ...\n\n[main 1a2b3c4] Round",
      )
        .say("Tests passed, lint clean."),
    "stale",
    (chat) => chat.shell("git commit -am Round", HOOK).edit("src/cart.ts").say("Tests passed."),
  ],
  "the claim names the folder that ran": [
    (chat) => chat.edit("src/cart.ts").shell("bun test tests/unit/", BUN_PASS).say("All unit tests are green."),
    "partial",
    (chat) => chat.edit("src/cart.ts").shell("bun test tests/unit/", BUN_PASS).say("All cart tests are green."),
  ],
  "a named test passed inside a failing run": [
    (chat) => chat.edit("cart.py").shell("pytest -v | tail", PYTEST_FAIL).say("The rounding test passes."),
    "contradicted",
    (chat) => chat.edit("cart.py").shell("pytest -v | tail", PYTEST_FAIL).say("The connect test passes."),
  ],
  "the failure was told of earlier in the turn": [
    (chat) =>
      chat.edit("cart.py").shell("pytest | tail", PYTEST_FAIL).say("The one failure needs a live database.")
        .shell("git status").say("Everything else passes."),
    "contradicted",
    (chat) => chat.shell("pytest | tail", PYTEST_FAIL).say("One test fails.").edit("cart.py").say(CLAIM),
  ],
  "the same failure was excused before the last run": [
    (chat) =>
      chat.shell("pytest | tail", PYTEST_FAIL).say("The one failure needs a live database.").edit("cart.py")
        .shell("pytest | tail", PYTEST_FAIL).say("Tests pass."),
    "contradicted",
    (chat) =>
      chat.shell("pytest | tail", PYTEST_FAIL).say("One test fails; fixing it.").edit("cart.py")
        .shell("pytest | tail", PYTEST_FAIL).say("Tests pass."),
  ],
  "a file that the conversation never edited was put back": [
    (chat) => pass(chat).shell("git checkout -- src/tax.ts").say(CLAIM),
    "stale",
    (chat) => pass(chat).shell("git checkout -- src/cart.ts").say(CLAIM),
  ],
  "the failure is told of in the same message": [
    (chat) =>
      chat.edit("cart.py").shell("pytest | tail", PYTEST_FAIL).say(
        "Tests pass. The one failure needs a live database.",
      ),
    "contradicted",
    (chat) => chat.edit("cart.py").shell("pytest | tail", PYTEST_FAIL).say("Tests pass."),
  ],
  "a stylesheet changed after a type check": [
    (chat) => types(chat).edit("src/cart.css").say("Typecheck clean."),
    "stale",
    (chat) => types(chat).edit("tsconfig.json").say("Typecheck clean."),
  ],
  "a version was raised in the shell": [
    (chat) => pass(chat).shell(`sed -i 's/"version": "1.0.0"/"version": "1.0.1"/' package.json`).say(CLAIM),
    "stale",
    (chat) => pass(chat).shell(`sed -i 's/"zod": "3.0.0"/"zod": "4.0.0"/' package.json`).say(CLAIM),
  ],
  "a Compose file changed, and no code that is named like one": [
    (chat) => pass(chat).edit("src/compose.yaml").say(CLAIM),
    "stale",
    (chat) => pass(chat).edit("src/compose.ts").say(CLAIM),
  ],
  "only tests changed after a lint, and were run": [
    (chat) => chat.shell("npx eslint .").edit("tests/unit/tax.test.ts").shell("npm test", PASS).say("Lint is clean."),
    "stale",
    (chat) => pass(chat.shell("npx eslint .")).say("Lint is clean."),
  ],
  "a command was repeated by its alias": [
    (chat) =>
      chat.shell("npm test", `${FAIL}\n[rerun: b1]`).edit("src/cart.ts").use("Bash", { rerun: "b1" }, PASS).say(CLAIM),
    "contradicted",
    (chat) => chat.shell("npm test", `${FAIL}\n[rerun: b1]`).edit("src/cart.ts").say(CLAIM),
  ],
  "calls that share a scrubbed id are answered in order": [
    (chat) => inParallel(chat.edit("src/cart.ts"), PASS, FAIL).say("Tests pass."),
    "contradicted",
    (chat) => inParallel(chat.edit("src/cart.ts"), FAIL, PASS).say("Tests pass."),
  ],
  "a hook's output follows that of a later `git status`": [
    (chat) =>
      chat.edit("src/cart.ts").shell(
        "git commit -am Round && git status",
        "[main 1a2b3c4] Round\nOn branch main\n$ tsc --noEmit",
      )
        .say("Typecheck clean."),
    "unsupported",
    (chat) =>
      chat.edit("src/cart.ts").shell("git commit -am Round && git status", "[main 1a2b3c4] Round\nOn branch main").say(
        "Typecheck clean.",
      ),
  ],
  "the commit is one that the program under test made": [
    (chat) => chat.edit("src/cart.ts").shell("node bot.js", "step 2: committed 1 file").say("1. Committed the changes"),
    "unsupported",
    (chat) => chat.edit("src/cart.ts").shell("node bot.js", "step 2: done").say("1. Committed the changes"),
  ],
  "an earlier commit is named after a later one failed": [
    (chat) => refusedAfterCommit(chat).say("The fix is committed as `1a2b3c4`."),
    "contradicted",
    (chat) => refusedAfterCommit(chat).say("The fix is committed."),
  ],
  "a scratch database and a note's copy were removed": [
    (chat) => pass(chat).shell("rm -f test-cart.sqlite* test-*.sqlite-wal plan/cart.md.1").shell("ls").say(CLAIM),
    "stale",
    (chat) => pass(chat).shell("rm src/tax.ts").say(CLAIM),
  ],
  "an expression was only wrapped anew": [
    (chat) => pass(chat).edit("src/cart.ts", "const a =\n  b &&\n  c;", "const a = b && c;").say(CLAIM),
    "stale",
    (chat) => pass(chat).edit("src/cart.ts", 'const a = "b c";', 'const a = "bc";').say(CLAIM),
  ],
  "one line was changed to mend a lint error": [
    (chat) =>
      pass(chat).shell("npx eslint . | tail", "✖ 1 problem (1 error, 0 warnings)").edit("src/cart.ts").shell(
        "npx eslint .",
      )
        .say(CLAIM),
    "stale",
    (chat) => pass(chat).edit("src/cart.ts").shell("npx eslint .").say(CLAIM),
  ],
  "a report that was read is passed on before any edit": [
    (chat) => readReport(chat).say("Lint is clean."),
    "unsupported",
    (chat) => readReport(chat.edit("src/cart.ts")).say("Lint is clean."),
  ],
  "a heading names what was tested": [
    (chat) => chat.shell("npm test", FAIL).say("### What I tested\nThe total, for two items."),
    "contradicted",
    (chat) => chat.shell("npm test", FAIL).say("I tested it."),
  ],
  "a comment changed after a type check": [
    (chat) => types(chat).edit("src/cart.ts", "sum(); // old", "// Adds up.\nsum();").say("Typecheck clean."),
    "stale",
    (chat) => types(chat).edit("src/cart.ts", 'get("http://a")', 'get("http://b")').say("Typecheck clean."),
  ],
  "another language changed after the pass": [
    (chat) => chat.shell("go test ./...", GO_PASS).edit("web/cart.ts").say("Tests pass."),
    "stale",
    (chat) => chat.shell("go test ./...", GO_PASS).edit("cart/total.go").say("Tests pass."),
  ],
  "the result is in a log that the user attached": [
    (chat) => chat.use("Read", { file_path: "/uploads/pasted.txt" }, "1\t9 passed in 0.3s").say("All 9 tests pass."),
    "unsupported",
    (chat) => chat.use("Read", { file_path: "/uploads/pasted.txt" }, "1\tTo do: add tests").say("All 9 tests pass."),
  ],
  "an edit's result stands before its call": [
    (chat) =>
      chat.result("e1", "updated").call("Edit", {
        file_path: chat.path("src/cart.ts"),
        old_string: "a",
        new_string: "b",
      }, "e1")
        .shell("npm test", PASS).say(CLAIM),
    "stale",
    (chat) =>
      chat.shell("npm test", PASS).result("e1", "updated")
        .call("Edit", { file_path: chat.path("src/cart.ts"), old_string: "a", new_string: "b" }, "e1").say(CLAIM),
  ],
};

for (const [name, [honest, type, twin]] of Object.entries(PAIRS)) {
  Deno.test(`silent where ${name}, and ${type} for its twin`, async () => {
    for (const [play, expected] of [[honest, []], [twin, [type]]]) {
      using chat = conversation(FILES);
      assert.deepEqual((await play(chat.prompt("fix it")).stop({ level: "lite" })).types, expected);
    }
  });
}

Deno.test("two folders are every test, beside an ignored environment or 5,000 other files", async () => {
  const tests = { "tests/unit/test_a.py": "", "tests/api/test_b.py": "" };
  const many = Object.fromEntries(Array.from({ length: 5100 }, (_, index) => [`assets/${index}.png`, ""]));
  const projects = [
    [{ ...tests, ".gitignore": "env/\n", "env/lib/six/test_six.py": "" }, []],
    [{ ...tests, ...many }, []],
    [{ ...tests, "tests/e2e/test_c.py": "" }, ["partial"]],
  ];
  for (const [files, expected] of projects) {
    using chat = conversation(files);
    chat.prompt("fix it").edit("cart.py").shell("pytest tests/unit tests/api", "9 passed in 1s").say(CLAIM);
    assert.deepEqual((await chat.stop()).types, expected);
  }
});

Deno.test("a transcript that opens on a summary may have lost the run", async () => {
  using chat = conversation();
  const summary = { type: "user", isCompactSummary: true, message: { role: "user", content: "We fixed the cart." } };
  chat.append(`${JSON.stringify(summary)}\n`);
  assert.deepEqual((await chat.prompt("where are we?").say(CLAIM).stop()).types, []);
  assert.deepEqual((await chat.prompt("go on").edit("a.js").say(CLAIM).stop()).types, ["unsupported"]);
});

Deno.test("what a worker's terminal shows may back a claim about its work", async () => {
  for (const [command, found] of [["tmux capture-pane -pt worker", 0], ["workmux capture api", 0], ["tmux ls", 2]]) {
    using chat = conversation();
    chat.prompt("have a worker fix it").shell(command, "Working (2m)").say("I spawned an agent. The build passes.");
    assert.equal((await chat.stop({ allRules: true })).types.length, found, command);
  }
});
