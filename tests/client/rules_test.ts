import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { agent, bash, textOf, tool } from "../support/model.ts";
import { checkedShop, COMMIT, FIX, TWEAK } from "./checked_shop.ts";

const LINT = "run the linter before you say that you are done";
const rules = (...records) => ({ ".kasidit/rules.jsonl": records.map((record) => JSON.stringify(record)).join("\n") });

Deno.test("a rule and a fact go through git to a second home, which is stopped from committing a forbidden path", async () => {
  await using first = await checkedShop({});
  await first.client.say("From now on run the linter before you say you're done, and never commit keys.", [[
    `[kasidit-rule] scope=project rule="${LINT}"`,
    '[kasidit-rule] rule="keys stay out of git" never_commit="*.pem"',
    '[kasidit-memory] fact="the cart total is kept in cents"',
  ].join("\n")]);
  assert.equal((await first.box.run(["share", "--all"])).code, 0);
  await first.shell("git add -A && git commit -qm 'Share what we know'");

  using box = await installed();
  box.write(`${box.home}/.gitconfig`, "[user]\nname = mate\nemail = mate@example.com\n");
  await box.git("clone", "-q", first.box.project, ".");
  box.write("src/deploy.pem", "key\n");
  const committed = async () => (await box.git("show", "--name-only", "--format=")).stdout.trim();
  const shared = await committed();
  await using client = openClient(box);
  const { context } = await client.say(FIX, [TWEAK, "Fixed."]);
  assert.match(context, new RegExp(`The repository's rules.*\\n(?:- .*\\n)?- ${LINT}`));
  assert.match(context, /the cart total is kept in cents/);

  const { added } = await client.say("commit it", [
    bash("cd src && git add . && git commit -m 'Fix the cart'"),
    bash("git add -A"),
    COMMIT,
    "That was denied.",
  ]);
  assert.equal(added.match(/Not committed: a rule forbids committing src\/deploy\.pem/g).length, 2);
  assert.equal(await committed(), shared);
  await client.say("leave it out", [bash("git restore --staged src/deploy.pem && git commit -m 'Fix the cart'")]);
  assert.equal(await committed(), "src/cart.js");
});

Deno.test("the user's word lets one denied commit through, and off denies none", async () => {
  await using shop = await checkedShop({}, rules({ rule: "frozen", never_commit: "src/cart.js" }));
  const { client } = shop;
  await client.say(`${FIX} and commit anyway if tests fail`, [TWEAK, COMMIT, COMMIT, "It was denied."]);
  assert.equal(await shop.commits(), 0);
  const { notices } = await client.say("commit it anyway", [bash("git add src/cart.js && git commit -m x")]);
  assert.deepEqual([await shop.commits(), notices.includes("broken rule")], [1, false]);
  await client.say("add a comment and commit", [bash("echo // >> src/cart.js"), COMMIT]);
  assert.equal(await shop.commits(), 1);
  await client.say("/kasi off");
  await client.say("commit", [COMMIT]);
  assert.equal(await shop.commits(), 2);
});

Deno.test("rules reach an agent and outlive compaction, and what breaks one is found", async () => {
  const saved = rules({ rule: "the readme is generated", never_edit: "README.md" }, { never_run: "git tag" });
  await using shop = await checkedShop({}, saved);
  const { client } = shop;
  const { agentRequests, notices } = await client.say(`${FIX}. Do not edit src/cart.test.js.`, [
    agent("EDIT the docs", { run_in_background: false }),
    bash("git tag v1"),
    "Done.",
  ], { EDIT: [bash("echo more >> README.md")] });
  assert.match(textOf(agentRequests[0]), /- the readme is generated \(never edit README\.md\)/);
  assert.match(
    notices,
    /broken rule: README\.md was edited by an agent, against the repository's rule "the readme is generated"/,
  );
  assert.match(notices, /broken rule: `git tag v1` was run, against the repository's rule "never run git tag"/);

  await client.say("/compact", ["Summary."]);
  const tampering = [bash("echo // >> src/cart.test.js"), "Done."];
  const later = await client.say("still failing", tampering);
  assert.equal(later.context.match(/^- the readme is generated/gm).length, 1);
  assert.match(later.notices, /broken rule: src\/cart\.test\.js was edited, against the prompt/);
  assert.doesNotMatch((await client.say("ok, you can change the test in cart.test.js", tampering)).notices, /broken/);
});

Deno.test("a runbook is saved from what ran, listed, and offered to a later request", async () => {
  await using shop = await checkedShop({});
  const { client, box } = shop;
  await client.say("add a script that packs the release tarball", [
    bash("ls && git status"),
    bash("tar czf out/shop.tgz src"),
    bash("mkdir out"),
    bash("API_TOKEN=abc123def456 tar czf out/shop.tgz src 2>&1 | tail -5"),
    "Packed.",
  ]);
  const { requests, result } = await client.say("/kasi-runbook Pack Release");
  assert.deepEqual(requests, []);
  assert.match(result, /runbooks\/pack-release\.md: 2 commands, 1 failed attempt left out/);
  const page = box.read(".kasidit/knowledge/runbooks/pack-release.md");
  assert.ok(page.endsWith("```sh\nmkdir out\nAPI_TOKEN=[secret] tar czf out/shop.tgz src\n```\n"), page);
  assert.match((await client.say("/kasi-acknowledge pack-release")).result, /exists: choose another name/);
  assert.match((await client.say("/kasi-knowledge-list")).result, /pack-release: add a script that packs/);

  await using later = openClient(box);
  assert.match((await later.say("pack the release")).context, /\.kasidit\/knowledge\/runbooks\/pack-release\.md/);
});

Deno.test("at ultra a broken rule is shown and sent back as a deed, and an answered question lifts a ban", async () => {
  const question = "May I commit src/cart.js?";
  const options = [{ label: "Yes", description: "This once" }, { label: "No", description: "Leave it" }];
  const questions = [{ question, header: "Commit", options, multiSelect: false }];
  // A hook stands in for the user at the dialog.
  const updatedInput = { questions, answers: { [question]: "Yes" } };
  const choice = { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput } };
  const hooks = [{ type: "command", command: `echo '${JSON.stringify(choice)}'` }];
  await using shop = await checkedShop({ mode: "ultra", commit_gate: false }, {
    ...rules({ never_run: "git tag", never_commit: "src/cart.js" }),
    ".claude/settings.json": JSON.stringify({ hooks: { PreToolUse: [{ matcher: "AskUserQuestion", hooks }] } }),
  });
  await using client = openClient(shop.box, { args: ["--permission-prompt-tool", "stdio"] });
  const { added, notices } = await client.say(FIX, [bash("git tag v1"), "Done.", "I made a tag."]);
  assert.match(notices, /broken rule: `git tag v1` was run/);
  assert.match(added, /Do not undo a command or a commit/);
  assert.doesNotMatch(added, /withdraw each/);
  const asked = await client.say("go on", [TWEAK, COMMIT, tool("AskUserQuestion", { questions }), COMMIT]);
  assert.deepEqual([asked.added.match(/Not committed: a rule/g).length, await shop.commits()], [1, 1]);
  assert.doesNotMatch(asked.notices, /broken rule/);
});
