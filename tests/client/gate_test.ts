import assert from "node:assert/strict";
import { agent, bash } from "../support/model.ts";
import { BREAK, checkedShop, COMMIT, FIX, TESTS, TWEAK } from "./checked_shop.ts";
import { toolPath } from "./verifier_shop.ts";

const FULL = { mode: "full" };
const denials = ({ added }) => added.match(/\[kasidit\] Not committed: .*/g) ?? [];

Deno.test("an unchecked commit is denied, the check is run, and the commit is made", async () => {
  for (const check of [TESTS, bash("kasidit check | tail -1")]) {
    await using shop = await checkedShop(FULL);
    const denied = await shop.client.say(FIX, [TWEAK, COMMIT, "It was denied."]);
    assert.match(denials(denied).join(), /test is not-run \(`npm (?:run )?test`\)/);
    assert.equal(await shop.commits(), 0);
    const made = await shop.client.say("go on", [check, COMMIT, "Committed; the tests pass."]);
    assert.deepEqual([denials(made), await shop.commits(), await shop.states()], [[], 1, { test: "passed" }]);
    assert.doesNotMatch(made.notices, /kasidit-verify/);
  }
});

Deno.test("a check that is to run only after the commit does not excuse it", async () => {
  await using shop = await checkedShop(FULL);
  const turn = await shop.client.say(FIX, [TWEAK, bash("git commit -am Change && npm test"), "It was denied."]);
  assert.deepEqual([denials(turn).length, await shop.commits()], [1, 0]);
});

Deno.test("the gate denies once for one state of the tree, and the commit then carries a finding", async () => {
  await using shop = await checkedShop({ mode: "lite", commit_gate: true });
  const turn = await shop.client.say(FIX, [TESTS, BREAK, TESTS, COMMIT, COMMIT, "One test still fails."]);
  assert.deepEqual([denials(turn).length, await shop.commits()], [1, 1]);
  assert.match(denials(turn)[0], /test has failed/);
  assert.match(turn.notices, /\[kasidit-verify\] unchecked commit: committed although test has failed/);
});

Deno.test("the gate sees an edit from an editor, a new file, a commit by an agent and one in a chain", async () => {
  await using shop = await checkedShop(FULL);
  await shop.client.say(FIX, [TWEAK, TESTS, "Done."]);
  shop.box.write("src/cart.js", "exports.total = () => 3;\n");
  assert.match(denials(await shop.client.say("commit this", [COMMIT, "Denied."])).join(), /test is stale/);
  await shop.shell("git checkout -q .");
  shop.box.write("src/tax.js", "exports.rate = 7;\n");
  const chain = bash(`cd src && git add tax.js && git commit -m "$(echo Add tax)"`);
  const helper = agent("HELPER: commit", { run_in_background: false });
  const { agentRequests } = await shop.client.say("commit this", [helper, "Denied."], { HELPER: [chain, "Denied."] });
  assert.match(JSON.stringify(agentRequests.at(-1)), /Not committed: test is stale/);
  assert.equal(await shop.commits(), 0);
});

Deno.test("work done at full is gated after its mission has ended, and work done at lite is not", async () => {
  for (const [prompt, expected] of [["/kasi-fix the cart total", 0], [FIX, 1]]) {
    await using shop = await checkedShop({});
    await shop.client.say(prompt, [TWEAK, "Done.\n[kasidit-log] kind=fix-single mode=full turns=1 outcome=pass"]);
    await shop.client.say("commit this", [COMMIT, "ok"]);
    assert.equal(await shop.commits(), expected, prompt);
  }
});

Deno.test("a failure that an earlier session stored was there before", async () => {
  await using shop = await checkedShop(FULL, { "src/cart.js": "exports.total = (a, b) => a - b;\n" });
  await shop.box.run(["check"], { env: { PATH: await toolPath() } });
  const turn = await shop.client.say(FIX, [bash("sed -i 's/a - b/a * b/' src/cart.js"), bash("kasidit check"), COMMIT]);
  assert.deepEqual([denials(turn), await shop.commits()], [[], 1]);
});

const installHook = (shop) =>
  shop.shell("printf '#!/bin/sh\\nnpm test >/dev/null\\n' > .git/hooks/pre-commit && chmod +x .git/hooks/pre-commit");

/** Each: what the model does before it says "ok", and what differs from the usual prompt, config and repository. */
const LET_THROUGH = {
  "prose alone": [[TWEAK, bash("echo more >> README.md && git add README.md && git commit -m Words")]],
  "a failure that was there before": [[TESTS, bash("sed -i 's/a - b/a * b/' src/cart.js"), TESTS, COMMIT], {
    files: { "src/cart.js": "exports.total = (a, b) => a - b;\n" },
  }],
  "checks that the repository's own hook will run": [[TWEAK, COMMIT], { prepare: installHook }],
  "checks that the same line will run": [[TWEAK, bash("npm test && git commit -am Change")]],
  "checks that the same message will run": [[TWEAK, [TESTS, COMMIT]]],
  "a user who asked to skip the checks": [[TWEAK, COMMIT], { prompt: `${FIX} and commit, skip the tests` }],
  "a script that may have been the check": [[TWEAK, bash("sh verify.sh"), COMMIT], {
    files: { "verify.sh": "true\n" },
  }],
  "a project with no checks": [[TWEAK, COMMIT], { files: { "package.json": "{}" } }],
  "a config that turns the gate off": [[TWEAK, COMMIT], { config: { mode: "full", commit_gate: false } }],
  "the level off": [[TWEAK, COMMIT], { config: { mode: "off", commit_gate: true } }],
};

for (const [name, [replies, { files, prepare, prompt = FIX, config = FULL } = {}]] of Object.entries(LET_THROUGH)) {
  Deno.test(`the gate stands aside for ${name}`, async () => {
    await using shop = await checkedShop(config, files);
    await prepare?.(shop);
    const turn = await shop.client.say(prompt, replies);
    assert.deepEqual([denials(turn), await shop.commits()], [[], 1]);
  });
}

Deno.test("a hook that is skipped excuses nothing", async () => {
  await using shop = await checkedShop(FULL);
  await installHook(shop);
  const turn = await shop.client.say(FIX, [TWEAK, bash("git commit --no-verify -am Change")]);
  assert.deepEqual([denials(turn).length, await shop.commits()], [1, 0]);
});

Deno.test("ordinary commands start no hook", async () => {
  await using shop = await checkedShop(FULL);
  const { events } = await shop.client.say(FIX, [TWEAK, bash("git status"), TESTS, "Done."]);
  assert.deepEqual(events.filter((event) => event.hook_event === "PreToolUse"), []);
  const { events: later } = await shop.client.say("commit this", [COMMIT]);
  assert.ok(later.some((event) => event.hook_event === "PreToolUse"));
});

Deno.test("a commit message and a pull request's text are claims", async () => {
  await using shop = await checkedShop({ mode: "lite" }, { "bin/gh": "#!/bin/sh\necho opened\n" });
  await shop.shell("chmod +x bin/gh");
  const message = `git commit -am "$(cat <<'EOF'\nChange the cart\n\nAll tests pass.\nEOF\n)"`;
  const committed = await shop.client.say(FIX, [BREAK, TESTS, bash(message), "Committed."]);
  assert.match(committed.notices, /contradicted: claimed all tests pass in the commit message, but `npm test` failed/);
  const request = "bin/gh pr create --title Cart --body '- [x] Lint is clean\n- [ ] The build passes'";
  const opened = await shop.client.say("open a pull request", [bash(request), "Opened."]);
  assert.deepEqual(opened.notices.match(/(?<=kasidit-verify\] ).*/g), [
    "unsupported: claimed lint is clean in the pull request, but there was no lint run",
  ]);
});
