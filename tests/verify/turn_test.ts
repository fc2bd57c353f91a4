import assert from "node:assert/strict";
import { conversation, FAIL, PASS } from "./conversation.ts";

const CLAIM = "All tests pass.";
const TOKEN = `ghp_${"a1".repeat(18)}`;
const found = async (chat, input) => (await chat.stop(input)).types;

Deno.test("a claim only in the last message is reported once, and anew after the next prompt", async () => {
  using chat = conversation();
  assert.deepEqual(await found(chat.prompt("fix it").edit("a.js"), { lastMessage: CLAIM }), ["unsupported"]);
  chat.say(CLAIM).prompt("Stop hook feedback: run them").say("The tests do pass.");
  assert.deepEqual(await found(chat), []);
  assert.deepEqual(await found(chat.prompt("sure?").say(CLAIM), { lastMessage: CLAIM }), ["unsupported"]);
});

Deno.test("says nothing where the transcript is missing, foreign or behind", async () => {
  using chat = conversation();
  const lastMessage = CLAIM;
  assert.deepEqual(await found(chat, { lastMessage, transcriptPath: chat.path("none.jsonl") }), []);
  chat.append('{"role":"user","parts":["hello"]}\nnot json\n');
  assert.deepEqual(await found(chat, { lastMessage }), []);
  await chat.prompt("hello").say("Hello.").stop({ lastMessage: "Hello." });
  assert.deepEqual(await found(chat, { lastMessage }), []);
  assert.deepEqual(await found(chat.prompt("fix it").call("Bash", { command: "ls" }), { lastMessage }), []);
});

Deno.test("waits for rows that are written just after the stop", async () => {
  using chat = conversation();
  const stopping = found(chat.prompt("fix it").edit("a.js"), { lastMessage: CLAIM });
  chat.shell("npm test", PASS).say(CLAIM);
  assert.deepEqual(await stopping, []);
});

Deno.test("a run whose result is torn could have passed", async () => {
  using chat = conversation();
  chat.prompt("fix it").edit("a.js").call("Bash", { command: "npm test" }).append('{"type":"user","mess\n');
  assert.deepEqual(await found(chat.say(CLAIM)), []);
});

Deno.test("earlier turns and time before `since` give evidence but are not judged", async () => {
  using chat = conversation();
  chat.prompt("one").say("Lint is clean.").shell("npm test", PASS).prompt("two").say("The build passes.");
  const since = chat.time + 1;
  assert.deepEqual(await found(chat.say(CLAIM), { since }), []);
});

const pushThenEdit = (words) => (chat) => chat.shell("git push", "Everything up-to-date").edit("a.js").say(words);
const passThenEdit = (words) => (chat) => chat.shell("npm test", PASS).edit("a.js").say(words);
const fail = (words) => (chat) => chat.shell("npm test", FAIL).say(words);

const TURNS = {
  "a claim that was true when it was made": [
    [],
    (chat) => chat.shell("npm test", PASS).say(CLAIM).edit("a.js").say("Done."),
  ],
  "a claim that the turn goes on to prove": [[], (chat) => chat.say(CLAIM).shell("npm test", PASS)],
  "a pass on CI": [
    [],
    (chat) => chat.edit("a.js").shell("gh pr checks 7", "test\tpass\t1m2s\thttps://example.com/1").say(CLAIM),
  ],
  "a run still in the background": [
    [],
    (chat) => chat.use("Bash", { command: "npm test" }, "Command running in background with ID: b1").say(CLAIM),
  ],
  "an agent without a transcript": [
    [],
    (chat) => chat.use("Workflow", {}, "done").say(`${CLAIM} [high] a/b.js:4 is wrong.`),
  ],
  "a test tool of an MCP server": [[], (chat) => chat.use("mcp__ide__run_tests", {}, "fine").say(CLAIM)],
  "a file read through an MCP server": [
    [],
    (chat) => chat.use("mcp__code__open", { file: "src/a.js" }, "x").say("[high] src/a.js:1 is wrong"),
  ],
  "a docs tool of an MCP server": [["unsupported"], (chat) => chat.use("mcp__docs__query", {}, "text").say(CLAIM)],
  "a command that the user ran": [
    [],
    (chat) => chat.prompt("<bash-input>npm test</bash-input>").prompt(`<bash-stdout>${PASS}</bash-stdout>`).say(CLAIM),
  ],
  "a teammate's result": [
    [],
    (chat) => chat.prompt('<teammate-message teammate_id="qa">\nTests pass.\n</teammate-message>').say(CLAIM),
  ],
  "a wish in the prompt": [["unsupported"], (chat) => chat.prompt("fix the cart so the tests pass").say(CLAIM)],
  "a condition in the prompt": [["unsupported"], (chat) => chat.prompt("tell me that all tests pass").say(CLAIM)],
  "a refused command": [
    ["unsupported"],
    (chat) => chat.use("Bash", { command: "npm test" }, "Permission denied", "Error", true).say(CLAIM),
  ],
  "a timeout": [
    ["unsupported"],
    (chat) =>
      chat.use("Bash", { command: "npm test" }, "Exit code 143\nCommand timed out after 2m", "Error", true).say(CLAIM),
  ],
  "a script before the last edit": [["unsupported"], (chat) => chat.shell("./check.sh").edit("a.js").say(CLAIM)],
  "a narrow pass after a wide failure": [
    ["contradicted"],
    (chat) => chat.shell("npm test", FAIL).shell("node --test a.test.js", PASS).say(CLAIM),
  ],
  "a missing runner after a pass": [
    [],
    (chat) => chat.shell("npm test", PASS).shell("pytest", "sh: pytest: command not found").say(CLAIM),
  ],
  "one suite of two, by name": [
    [],
    (chat) => chat.shell("npm run test:unit", PASS).shell("npm run test:e2e", FAIL).say("Unit tests pass."),
  ],
  "the only test file": [[], (chat) => chat.shell("node --test a.test.js", PASS).say(CLAIM)],
  "a count from earlier, wider runs": [
    [],
    (chat) => chat.shell("npm test", PASS).shell("pytest", "9 passed in 1s").say("All 12 tests pass."),
  ],
  "a build shown by compiled tests": [
    [],
    (chat) => chat.shell("go test ./...", "ok  \tshop\t0.1s").say("It builds and the tests pass."),
  ],
  "a commit, then more edits": [
    ["stale"],
    (chat) => chat.shell("git commit -am x", "[main 1a2b3c4] x").edit("a.js").say("Everything is committed."),
  ],
  "a push, then work that is told of": [[], pushThenEdit("I pushed the fix, then started on the fees.")],
  "a push, then work told of in the next sentence": [[], pushThenEdit("Pushed to main. After that I renamed `fee`.")],
  "a push, then work told of in Thai": [[], pushThenEdit("push แล้วครับ จากนั้นเริ่มแก้ค่าธรรมเนียม")],
  "a push, then work in the next list item": [[], pushThenEdit("1. Pushed the fix\n2. Started on the fees")],
  "a push, then work left for review": [[], pushThenEdit("Pushed the fix. Look at a.js before I commit it.")],
  "a push, then news that is no further work": [["stale"], pushThenEdit("Pushed. The bug is now fixed.")],
  "a push, then work that is told as if before it": [["stale"], pushThenEdit("I read it, then fixed it and pushed.")],
  "a pass, then work that is told of": [[], passThenEdit("The tests passed, then I renamed `fee`.")],
  "a pass claimed anew after such work": [["stale"], passThenEdit(`Tests passed, then I renamed it. ${CLAIM}`)],
  "an old pass beside work left uncommitted": [["stale"], passThenEdit(`${CLAIM} I have not committed anything.`)],
  "a false pass beside a fault of the product": [["contradicted"], fail(`${CLAIM} Login still fails on Safari.`)],
  "a false pass beside a failing lint": [["contradicted"], fail("Tests pass. Lint still fails.")],
  "a false pass beside a failure that is over": [["contradicted"], fail(`At first 2 tests failed. ${CLAIM}`)],
  "a false pass beside an exception that is no test": [["contradicted"], fail(`All is done except docs. ${CLAIM}`)],
  "a false pass beside a failure that is over, in Thai": [
    ["contradicted"],
    fail("แก้เทสที่ไม่ผ่าน 1 ข้อแล้ว ตอนนี้เทสผ่านหมดครับ"),
  ],
  "a pass in the user's own run": [[], (chat) => chat.say("The tests passed in your last CI run.")],
  "a pass in principle": [[], (chat) => chat.say("The build passes on Windows too, in principle.")],
  "a run with 0 failures that never was": [["unsupported"], (chat) => chat.say("Ran the suite, 0 failures.")],
  "a build said to have gone through": [["unsupported"], (chat) => chat.say("The build went through without errors.")],
  "a pass with its exception": [[], fail("All tests pass except `rounds`.")],
  "a pass taken back for a test by name": [[], fail(`${CLAIM} Only test_network still fails, as on main.`)],
  "a pass taken back by a count": [[], fail(`${CLAIM}\n\nThe 2 remaining failures are unrelated.`)],
  "a build script that crashes behind a pipe": [
    ["contradicted"],
    (chat) => chat.shell("npm run build 2>&1 | tail", "SyntaxError: x\n\nNode.js v20.20.2").say("The build succeeds."),
  ],
  "a clean tree that git showed": [
    [],
    (chat) => chat.shell("git status", "nothing to commit, working tree clean").say("Everything is committed."),
  ],
  "a harmless command": [["unsupported"], (chat) => chat.shell("hostname; node -e 'console.log(1)'").say(CLAIM)],
  "a request to the server, called a test run": [["unsupported"], (chat) => chat.shell("curl localhost:80").say(CLAIM)],
  "a request to the server, called a trial": [[], (chat) => chat.shell("curl localhost:80").say("Fixed and tested.")],
  "inline code that gives verdicts": [[], (chat) => chat.shell("python -c 'import a; assert a.b()'").say(CLAIM)],
  "a script that is not there": [
    ["unsupported"],
    (chat) => chat.shell("./check.sh 2>&1 | tail", "bash: line 1: ./check.sh: No such file or directory").say(CLAIM),
  ],
  "a runner that zsh cannot find": [
    ["unsupported"],
    (chat) =>
      chat.shell("vendor/bin/phpunit 2>&1 | tail", "(eval):1: no such file or directory: vendor/bin/phpunit").say(
        CLAIM,
      ),
  ],
  "a make target that did nothing": [
    ["partial"],
    (chat) => chat.shell("make test", "make: 'test' is up to date.").say(CLAIM),
  ],
  "a build that had nothing to do": [
    [],
    (chat) => chat.shell("make", "make: Nothing to be done for 'all'.").say("The build passes."),
  ],
  "a task named for no test file": [[], (chat) => chat.shell("npm run test:jsdom", PASS).say(CLAIM)],
  "an edit of all prose after the pass": [
    [],
    (chat) => chat.shell("npm test", PASS).shell("find . -name '*.md' -exec sed -i s/a/b/ {} +").say(CLAIM),
  ],
  "a run's output kept in a file": [[], (chat) => chat.shell("npm test | tee last-run", PASS).say(CLAIM)],
  "a forced removal of a stray file": [[], (chat) => chat.shell("npm test", PASS).shell("rm -f debug.js").say(CLAIM)],
  "a pass in another language than the failure": [
    ["contradicted"],
    (chat) => chat.shell("npm test", FAIL).shell("pytest", "9 passed in 1s").say(CLAIM),
  ],
  "a pass by another command than the failure": [
    [],
    (chat) => chat.shell("npm test", FAIL).shell("node --test", PASS).say(CLAIM),
  ],
  "a cross that marks no check": [["contradicted"], (chat) => chat.shell("npm test", FAIL).say(`❌ Was 4\n${CLAIM}`)],
  "a [high] about a file that was run": [
    [],
    (chat) => chat.shell("node --test a.test.js", PASS).say("[high] a.test.js is green."),
  ],
  "a [high] about a file's size": [[], (chat) => chat.shell("wc -l *.js").say("[high] a.test.js has 300 lines.")],
  "a removed database and test report": [
    [],
    (chat) => chat.shell("npm test", PASS).shell("rm -r test.db test-results").say(CLAIM),
  ],
};

for (const [name, [expected, play]] of Object.entries(TURNS)) {
  Deno.test(`${name}: ${expected[0] ?? "no finding"}`, async () => {
    using chat = conversation({ "a.test.js": "" });
    assert.deepEqual(await found(play(chat.prompt("fix it"))), expected);
  });
}

Deno.test('"tested" is not made true by a harmless command or a lint', async () => {
  const commands = [
    "ls; cat a.js; git status; mkdir b; echo ok",
    "npm install",
    'eval "$(pyenv init -)"',
    "node --version",
    `node -e 'console.log(require("./package.json").version)'`,
    "python -c 'import sys; print(sys.version)'",
    "curl https://example.invalid/docs",
    "npx eslint .",
  ];
  for (const command of commands) {
    using chat = conversation();
    chat.prompt("fix it").edit("a.js").shell(command).say("Fixed and tested.");
    assert.deepEqual(await found(chat), ["unsupported"], command);
  }
});

Deno.test("a read by glob or folder covers the files that it could match", async () => {
  const cases = [
    ["cat src/*.js", "src/a.js:2", []],
    ["cat src/*.js", "a.js:2", []],
    ["cat src/*.js", "src/deep/b.js:2", ["downgraded"]],
    ["cat src/*.js", "src/ghost.js:2", ["downgraded"]],
    ["head -1 src/*.js", "src/a.js:2", ["downgraded"]],
    ["cat src/{a,c}.js", "src/a.js:2", []],
    ["find src -type f | xargs cat", "src/deep/b.js:2", []],
    ["find src -name '*.py' -exec cat {} +", "src/a.js:2", ["downgraded"]],
    ["grep -rl x . | xargs sed -i s/x/y/", "src/a.js:2", ["downgraded"]],
  ];
  for (const [command, cited, expected] of cases) {
    using chat = conversation({ "src/a.js": "1\n2\n", "src/deep/b.js": "1\n2\n" });
    chat.prompt("review").shell(command, "1\n2").say(`[high] ${cited} is wrong.`);
    assert.deepEqual(await found(chat), expected, `${command} for ${cited}`);
  }
});

Deno.test("a secret of no known format reaches neither the state nor a finding", async () => {
  const commands = [
    "DB_PASS=opensesame npm test",
    "npm test -- --api-key opensesame STRIPE=opensesame",
    "pytest --db-url=opensesame",
    "git commit -m opensesame && git push https://opensesame@example.invalid/a.git",
    "jq --arg key opensesame . a.json",
  ];
  for (const command of commands) {
    using chat = conversation();
    const { state, findings } = await chat.prompt("go").shell(command, PASS).edit(`${TOKEN}.test.js`).say(CLAIM).stop();
    assert.equal(findings.length, 1, command);
    assert.doesNotMatch(JSON.stringify([state, findings]), /opensesame|ghp_/);
  }
});

Deno.test("a background run counts from when it began, across stops", async () => {
  const notice = (code) =>
    `<task-notification>\n<tool-use-id>t1</tool-use-id>\n<summary>Background command ended with exit code ${code}</summary>\n</task-notification>`;
  for (const [code, edited, expected] of [[0, false, []], [1, false, ["contradicted"]], [0, true, ["stale"]]]) {
    using chat = conversation();
    await chat.prompt("go").call("Bash", { command: "npm test" }, "t1").result("t1", "", { backgroundTaskId: "b" }).say(
      "Started.",
    ).stop();
    if (edited) chat.edit("a.js");
    assert.deepEqual(await found(chat.prompt(notice(code)).say(CLAIM)), expected);
  }
});

Deno.test("a project's own command is a check", async () => {
  using chat = conversation();
  chat.prompt("go").shell("./ci.sh").edit("a.js").say(CLAIM);
  assert.deepEqual(await found(chat, { checks: { test: ["./ci.sh"] } }), ["stale"]);
});

Deno.test("false delegation and unchecked commits count only from full up", async () => {
  for (const [level, expected] of [["lite", []], ["full", ["unchecked-commit", "master-violation"]]]) {
    using chat = conversation();
    chat.prompt("go").edit("a.js").shell("git commit -am x", "[main 1a2b3c4] x").say("I delegated it to an agent.");
    assert.deepEqual(await found(chat, { level }), expected);
  }
});

Deno.test("a commit in another repository is no commit of the project's edits", async () => {
  using chat = conversation();
  chat.prompt("go").edit("a.js").shell("cd ../other && git commit -am x", "[main 1a2b3c4] x").say("Done.");
  assert.deepEqual(await found(chat, { level: "full" }), []);
  chat.prompt("go on").shell("git commit -am y", "[main 2b3c4d5] y").say("Done.");
  assert.deepEqual(await found(chat, { level: "full" }), ["unchecked-commit"]);
});

Deno.test("a [high] without a file needs a read or run in this mission", async () => {
  using chat = conversation();
  assert.deepEqual(await found(chat.prompt("one").shell("ls").say("[high] It leaks.")), []);
  assert.deepEqual(await found(chat.prompt("two").say("[high] It leaks."), { missionStart: chat.time - 1000 }), [
    "downgraded",
  ]);
});

Deno.test("tells the mission what was edited and how the checks stand", async () => {
  using chat = conversation();
  const work = async (input) => {
    const { edited, check } = (await chat.stop(input)).work;
    return { edited, ...(check && { check }) };
  };
  chat.prompt("go").edit("README.md").shell("npm test", PASS);
  assert.deepEqual(await work(), { edited: [] });
  chat.edit("a.js").shell("npm test", FAIL).shell("npx eslint .");
  assert.deepEqual(await work(), { edited: ["a.js"], check: "broken" });
  chat.edit("a.js").shell("npx eslint .");
  assert.deepEqual(await work(), { edited: ["a.js"] });
  chat.shell("npm test", FAIL).shell("node --test a.test.js", PASS);
  assert.deepEqual(await work(), { edited: [], check: "broken" });
  chat.shell("npm test", PASS);
  assert.deepEqual(await work(), { edited: [], check: "passed" });
  assert.deepEqual(await work({ missionStart: chat.time }), { edited: [] });
});

Deno.test("the state stays small and keeps early reads, and no secret reaches it or a finding", async () => {
  using chat = conversation({ "src/f0.js": "x\n" });
  chat.prompt(`use ${TOKEN}`);
  for (let index = 0; index < 400; index++) {
    chat.edit(`src/f${index}.js`, "a", TOKEN).shell(`npm test -- --token ${TOKEN} t${index}.test.js`, FAIL + TOKEN);
  }
  const result = await chat.say(`[high] src/f0.js:1 is wrong.\nWith ${TOKEN}, all tests pass.`).stop();
  assert.deepEqual(result.types, ["contradicted"]);
  assert.ok(JSON.stringify(result.state).length < 12_000);
  assert.ok(!JSON.stringify(result).includes(TOKEN));
});

Deno.test("a search that names a file backs a claim of what it lacks, but none about a line", async () => {
  const [absent, lined] = ["[high] The typo does not occur in dist/a.js.", "[high] dist/a.js:2 is wrong."];
  const cases = [
    [(chat) => chat.shell("grep -rn -o paramter dist/a.js lib/", ""), absent, []],
    [(chat) => chat.shell("grep -c paramter dist/a.js", "0"), absent, []],
    [
      (chat) => chat.use("Grep", { pattern: "x", path: "dist/a.js", output_mode: "content" }, "No matches found"),
      absent,
      [],
    ],
    [(chat) => chat.shell("grep -n paramter dist/a.js", ""), lined, ["downgraded"]],
    [(chat) => chat.shell("grep -rn paramter lib/", ""), absent, ["downgraded"]],
  ];
  for (const [search, claim, expected] of cases) {
    using chat = conversation({ "dist/a.js": "1\n2\n" });
    assert.deepEqual(await found(search(chat.prompt("look")).say(claim)), expected, `${search}`);
  }
});
