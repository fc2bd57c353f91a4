import assert from "node:assert/strict";
import { memoryCommand } from "../../src/inventory/command.ts";
import { adviseLevel } from "../../src/history/history.ts";
import { markAsOwn } from "../../src/standing/authorship.ts";
import { hookSession } from "../support/hooks.ts";
import { sandbox } from "../support/sandbox.ts";
import { everythingIn, inCenter, jsonl, missions, seed } from "./support.ts";

function stocked() {
  const box = sandbox({ ".kasidit/rules.jsonl": jsonl([{ rule: "never push with --force" }]) });
  seed(box, "route-memory.jsonl", [
    ...missions("fix-single", "lite", "ppf", { turns: 2, tokens: 900 }),
    ...missions("bug-fix-single-file", "router", "p", {}),
    ...missions("fix-single-php", "full", "p", {}),
  ]);
  seed(box, "memory.jsonl", [
    { fact: "billing runs on PHP", project: box.project },
    { fact: "billing runs on PHP", project: "/other" },
    { fact: "rules live in config/" },
  ]);
  seed(box, "patterns.jsonl", [{ name: "retry", note: "wraps calls", project: box.project }]);
  box.write(inCenter(box, "rules.md"), "# Rules\n- Reply in Thai\n- retry\n");
  return box;
}

const typed = async (box, line) => (await memoryCommand(box, line.split(" "))).text;

Deno.test("stats show each kind at each level", async () => {
  using box = stocked();
  assert.deepEqual((await typed(box, "")).split("\n"), [
    "kind            level      passed   avg turns  avg tokens",
    "fix-single      lite          3/4         2.0         900",
    "fix-single-php  full          1/1           -           -",
    "",
    "stores: 5 missions, 2 facts, 1 pattern, 3 rules (1 more in other projects)",
  ]);
  assert.doesNotMatch(await typed(box, "STATS --kind=fix-single-php"), /lite/);
});

Deno.test("a list shows this project, or with --all every one", async () => {
  using box = stocked();
  assert.match(
    await typed(box, "list facts"),
    /^2 facts\n {2}\w{7} {2}this project {2}billing runs on PHP\n.*everywhere/,
  );
  assert.match(await typed(box, "list fact --all"), /^3 facts\n[^]*\/other/);
  assert.match(
    await typed(box, "list --kind fix-single"),
    /^4 missions\n.*fix-single {2}lite {2}pass {2}2 turns, 900 tokens/,
  );
  seed(box, "memory.jsonl", Array.from({ length: 99 }, (_, n) => ({ fact: `fact ${n}` })));
  assert.match(await typed(box, "list facts"), /^99 facts; the newest 15 \(all: kasidit memory list facts\)/);
});

Deno.test("a list names the lines that it had to skip", async () => {
  using box = sandbox({ ".kasidit/rules.jsonl": '[{"rule":"in an array"}]' });
  assert.match(
    await typed(box, "list"),
    /^nothing recorded for this project\n\n.*rules.jsonl": skipped 1 unreadable line/,
  );
});

const FORGOTTEN = {
  "fix-single": "4 missions",
  "bug-fix-single-file": "1 mission",
  "--kind fix-single-php": "1 mission",
  "missions --all": "5 missions",
  "Billing runs on PHP": "1 fact",
  'fact "billing runs on PHP"': "1 fact",
  "billing runs on PHP --all": "2 facts",
  "rules live in config/": "1 fact",
  "facts --all": "3 facts",
  "pattern retry": "1 pattern",
  "retry: wraps calls": "1 pattern",
  "never push with --force": "1 rule",
  "reply in thai": "1 rule",
};

for (const [words, amount] of Object.entries(FORGOTTEN)) {
  Deno.test(`forget ${words} removes ${amount} and nothing else`, async () => {
    using box = stocked();
    const stored = async () => (await memoryCommand(box, ["list"], { all: true })).data.length;
    const before = await stored();
    assert.equal((await typed(box, `forget ${words}`)).split("\n")[0], `forgot ${amount}`);
    assert.equal(before - await stored(), parseInt(amount));
  });
}

Deno.test("an id names one item, in whichever project", async () => {
  using box = stocked();
  const { data } = await memoryCommand(box, ["list", "facts"], { all: true });
  await typed(box, `forget ${data.find(({ project }) => project === "/other").id}`);
  assert.deepEqual(box.records(inCenter(box, "memory.jsonl")).map(({ project }) => project), [box.project, undefined]);
});

Deno.test("a name that is unknown, partial or ambiguous removes nothing", async () => {
  using box = stocked();
  const before = everythingIn(box.root);
  await assert.rejects(typed(box, "forget fix"), /cannot forget "fix": nothing here/);
  await assert.rejects(typed(box, "forget billing"), /give its id:\n {2}\w{7} .*billing runs on PHP/);
  await assert.rejects(typed(box, "forget retry"), /put its type before it, pattern or rule/);
  for (const words of ["", "facts", "--all"]) {
    await assert.rejects(typed(box, `forget ${words}`), /missing what to forget/);
  }
  await assert.rejects(typed(box, "forget facts --kind fix-single"), /"--kind" names missions/);
  assert.equal(everythingIn(box.root), before);
});

Deno.test("outcome corrects the last mission and says what changed", async () => {
  using box = sandbox();
  await assert.rejects(typed(box, "outcome pass"), /no mission to correct: none is recorded yet/);
  const path = seed(box, "route-memory.jsonl", missions("fix-single", "lite", "PL", { turns: 2, ticket: 7 }));
  const untouched = box.read(path);
  for (const words of ["", "partial", "fail now", "fail --all", "fail --kind ui"]) {
    await assert.rejects(typed(box, `outcome ${words}`), /use outcome pass\|fail|takes no option/);
  }
  assert.equal(box.read(path), untouched);
  assert.equal(
    await typed(box, "Outcome FAIL"),
    "last recorded mission changed from pass (log) to fail\n  2026-04-23T21:45:00Z  fix-single  lite  fail (corrected)  2 turns",
  );
  assert.match(await typed(box, "outcome fail"), /^last recorded mission confirmed as fail\n/);
  assert.deepEqual(box.records(path).map(({ outcome, why, ticket }) => [outcome, why, ticket]), [
    ["pass", "check", 7],
    ["fail", "corrected", 7],
  ]);
});

Deno.test("a correction from the shell or from Claude Code changes the next route", async () => {
  using box = sandbox();
  const level = async () => (await adviseLevel(box.center, { work: "fix", scope: "single", level: "lite" })).level;
  assert.equal((await box.run(["memory", "outcome", "pass"])).code, 1);
  seed(box, "route-memory.jsonl", missions("fix-single", "lite", "PPPPFFL"));
  assert.equal(await level(), "lite");
  const { before, after } = JSON.parse((await box.run(["memory", "outcome", "fail", "--json"])).stdout);
  assert.deepEqual([before.outcome, after.outcome, await level()], ["pass", "fail", "full"]);
  await hookSession(box, "s1").say("/kasi-memory outcome pass");
  assert.equal(await level(), "lite");
});

Deno.test("the shell command prints JSON, and tells wrong usage from failure", async () => {
  using box = stocked();
  const forgotten = await box.run(["memory", "forget", "--kind", "fix-single", "--json"]);
  assert.deepEqual(JSON.parse(forgotten.stdout), { removed: { facts: 0, patterns: 0, rules: 0, missions: 4 } });
  assert.equal(JSON.parse((await box.run(["memory", "stats", "--json"])).stdout).stores.missions, 1);
  for (const [args, code] of [[["forget", "nope"], 1], [["forget"], 2], [["lst"], 2], [["list", "cats"], 2]]) {
    const result = await box.run(["memory", ...args]);
    assert.deepEqual([result.code, result.stdout], [code, ""], result.stderr);
  }
});

Deno.test("forgetting a pattern points out its section in PATTERNS.md, and leaves the page alone", async () => {
  const page = "# Patterns\n\n## retry\n\nwraps calls\n";
  using box = sandbox({ ".kasidit/PATTERNS.md": page });
  seed(box, "patterns.jsonl", [{ name: "retry", note: "wraps calls" }]);
  assert.match(
    (await box.run(["memory", "forget", "retry"])).stdout,
    /^forgot 1 pattern\n.*\n.*PATTERNS.md still has 1 section/,
  );
  assert.equal(box.read(".kasidit/PATTERNS.md"), page);
});

Deno.test("a list marks the rules that are the repository's, and bans that were added to the user's", async () => {
  const rules = [{ rule: "mine" }, { rule: "added to", never_edit: "dist/" }, { rule: "cloned" }];
  using box = sandbox({ ".kasidit/rules.jsonl": jsonl(rules) });
  box.write(inCenter(box, "rules.md"), "- global\n");
  await markAsOwn(box, [{ scope: "project", rule: "mine" }, { scope: "project", rule: "added to" }]);
  const { text, data } = await memoryCommand(box, ["list", "rules"]);
  assert.deepEqual(text.split("\n").slice(1).map((line) => line.slice(25)), [
    "global",
    "mine",
    "added to (never edit dist/)  [its bans are the repository's]",
    "cloned  [the repository's]",
  ]);
  assert.deepEqual(data.map((rule) => rule.from_repository), [undefined, undefined, "bans", "rule"]);
  assert.deepEqual(data.map((rule) => rule.shared), [undefined, true, true, true]);
});
