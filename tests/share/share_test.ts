import assert from "node:assert/strict";
import { memoryCommand } from "../../src/inventory/command.ts";
import { storeProblems, storeSummary } from "../../src/inventory/summary.ts";
import { readRules } from "../../src/standing/read.ts";
import { addWorktree, everythingIn, jsonl, recalled, seed } from "../memory/support.ts";
import { hookSession } from "../support/hooks.ts";
import { sandbox } from "../support/sandbox.ts";
import { commit, fact, git, learn, pattern, rule, share, teammate } from "./support.ts";

const memory = async (places, ...words) => (await memoryCommand(places, words)).text;

Deno.test("share alone lists, a name shares one item, and --all the rest of this project's", async () => {
  using box = sandbox();
  seed(box, "memory.jsonl", [{ fact: "another's", project: "/other" }, { fact: "everyone's" }]);
  await learn(box, 1, fact("labels are A6"), fact("billing runs on PHP"), pattern("retry", "wraps every call"));
  assert.match(await share(box), /^not shared yet: 2 facts, 1 pattern\n.*labels are A6\n[^]*kasidit share --all/);
  assert.ok(!box.exists(".kasidit"));

  assert.match(await share(box, "Fact", "billing"), /^shared 1 fact\n.*billing runs on PHP\nCommit/);
  assert.equal(await share(box, "fact", "billing"), "that fact is shared already");
  assert.match(await share(box, "--all"), /^shared 1 fact, 1 pattern\n/);
  assert.match(await share(box, "--all"), /^nothing to share: \.kasidit\/ has every/);
  const ts = "2026-03-01T12:00:00Z";
  assert.deepEqual(box.records(".kasidit/memory.jsonl"), [{ ts, fact: "billing runs on PHP" }, {
    ts,
    fact: "labels are A6",
  }]);
  assert.deepEqual(box.records(".kasidit/patterns.jsonl"), [{ ts, name: "retry", note: "wraps every call" }]);
  assert.equal((await recalled(box, "fix the labels")).match(/A6/g).length, 1);
  assert.equal(storeSummary(box).facts, 3);
});

Deno.test("a secret that was written into the center by hand is not shared, and is not shared again", async () => {
  using box = sandbox();
  seed(box, "memory.jsonl", [{ fact: "staging has password=hunter2hunter2", project: box.project }]);
  await share(box, "--all");
  assert.doesNotMatch(everythingIn(box.project), /hunter2/);
  assert.match(await share(box, "--all"), /^nothing to share/);
});

Deno.test("the command and the hook agree, and wrong use changes nothing", async () => {
  using box = sandbox();
  await learn(box, 1, fact("labels are A6"), fact("labels are white"));
  for (
    const [args, code, message] of [
      [["song", "x"], 2, /unknown type "song"/],
      [["rule", "x"], 2, /in \.kasidit\/ already/],
      [["fact", "x", "--all"], 2, /takes no name/],
      [["fact", "labels"], 1, /is in 2 facts/],
      [["pattern", "retry"], 1, /no pattern "retry" in this project/],
    ]
  ) {
    const { stdout, stderr, ...result } = await box.run(["share", ...args]);
    assert.deepEqual([result.code, stdout], [code, ""]);
    assert.match(stderr, message);
  }
  const { unshared } = JSON.parse((await box.run(["share", "--json"])).stdout);
  assert.ok(!box.exists(".kasidit"));
  assert.match((await hookSession(box).say(`/kasi-share fact ${unshared[0].id}`)).answer, /^shared 1 fact\n.*A6/);
  assert.match((await box.run(["share", "--all"])).stdout, /^shared 1 fact\n.*white/);
});

for (const [way, ...flags] of [["merge", "--no-rebase", "--no-edit"], ["rebase", "--rebase"]]) {
  Deno.test(`two people's facts, patterns and rules ${way} cleanly, in new files and in old ones`, async () => {
    using box = sandbox();
    await git(box, box, "init");
    await commit(box, box);
    const other = await teammate(box);
    for (const day of [1, 11]) {
      for (const [places, who, delay] of [[box, "north", 2], [other, "south", 0]]) {
        const lines = [
          fact(`the ${who} depot opened gate x${day}`),
          pattern("retry", `${who} ${day}`),
          rule(`ask ${who} ${day}`),
        ];
        await learn(places, day + delay, ...lines);
        await share(places, "--all");
        await commit(box, places);
      }
      await git(box, other, "pull", ...flags);
      await git(box, box, "pull", "--ff-only", other.project);
    }
    assert.deepEqual(storeProblems(storeSummary(other)), []);
    assert.deepEqual([storeSummary(other).facts, readRules(other).rules.length], [4, 4]);
    const told = await recalled(other, "fix the retry at the north depot");
    assert.match(told, /repository's text[^]*the north depot opened gate x11 \(2026-03-13\)/);
    assert.deepEqual(told.match(/retry: .*/g), ["retry: north 11"]);
    assert.match(await share(other, "--all"), /^nothing to share/);
  });
}

Deno.test("with conflict markers both sides are read, and the file and line are named", async () => {
  const conflict = (ours, theirs) => `<<<<<<< HEAD\n${jsonl([ours])}=======\n${jsonl([theirs])}>>>>>>> topic\n`;
  using box = sandbox({
    ".kasidit/memory.jsonl": conflict({ fact: "labels are A6" }, { fact: "labels are white" }),
    ".kasidit/rules.jsonl": `\n${conflict({ rule: "ask first" }, { rule: "lint last" })}`,
  });
  assert.equal((await recalled(box, "fix the labels")).match(/labels are/g).length, 2);
  assert.equal(readRules(box).rules.length, 2);
  for (const text of [await share(box), await memory(box, "list"), await memory(box, "stats")]) {
    assert.match(text, /memory\.jsonl", line 1: it has git's conflict markers[^]*rules\.jsonl", line 2: it has git's/);
  }
});

Deno.test("a teammate's newer fact takes the place of mine, until I learn mine again", async () => {
  const newer = { ts: "2026-03-05T00:00:00Z", fact: "Labels print on port 7002" };
  using box = sandbox();
  await learn(box, 1, fact("Labels print on port 7001"));
  await share(box, "--all");
  box.write(".kasidit/memory.jsonl", jsonl([newer]) + box.read(".kasidit/memory.jsonl"));
  const ports = async () => (await recalled(box, "fix the labels")).match(/700\d/g);
  assert.deepEqual(await ports(), ["7002"]);
  assert.match(await memory(box, "list"), /shared +Labels print on port 7001 \(2026-03-01\) {2}\[replaced by a newer/);

  assert.equal((await learn(box, 9, fact("Labels print on port 7001"))).length, 1);
  assert.deepEqual(await ports(), ["7001"]);
  assert.match(await share(box, "--all"), /^shared 1 fact/);
  assert.deepEqual(box.records(".kasidit/memory.jsonl").map(({ ts }) => ts.slice(8, 10)), ["05", "09"]);
});

Deno.test("an older pattern does not overwrite the team's, even by name", async () => {
  const team = jsonl([{ ts: "2026-03-05T00:00:00Z", name: "Retry", note: "with backoff" }]);
  using box = sandbox({ ".kasidit/patterns.jsonl": team });
  await learn(box, 1, pattern("retry", "the webhook sender tries thrice"));
  await assert.rejects(share(box, "pattern", "retry"), /a newer one has taken its place/);
  await share(box, "--all");
  assert.equal(box.read(".kasidit/patterns.jsonl"), team);
  assert.equal(await recalled(box, "fix the webhook sender"), "");
});

Deno.test("forgetting a shared fact removes both copies, and counts one", async () => {
  using box = sandbox();
  await learn(box, 1, fact("labels are A6"));
  await share(box, "--all");
  assert.match(await memory(box, "forget", "labels are A6"), /^forgot 1 fact\n.*\nCommit \.kasidit\//);
  assert.equal(await recalled(box, "fix the labels"), "");
});

Deno.test("share writes in the worktree, keeps the user's attributes, and says when git ignores the files", async () => {
  using box = sandbox();
  const worktree = await addWorktree(box);
  box.write(`${worktree.project}/.gitignore`, ".kasidit/\n");
  const attributes = box.write(`${worktree.project}/.kasidit/.gitattributes`, "\ufeff*.md text\r\n*.png binary");
  await learn(box, 1, fact("labels are A6"));
  assert.match(await share(worktree, "--all"), /warning: git ignores \.kasidit\/memory\.jsonl/);
  assert.ok(!box.exists(".kasidit"));
  assert.match(box.read(attributes), /^\ufeff\*\.md text\r\n\*\.png binary\r\n#.*\r\n\*\.jsonl merge=union\r\n$/);
  box.write(attributes, "*.jsonl -merge\n");
  await share(worktree, "--all");
  assert.equal(box.read(attributes), "*.jsonl -merge\n");
});

Deno.test("a clone's link in place of a shared file is neither read nor written through", async () => {
  using box = sandbox({ "../outside": jsonl([{ fact: "labels are private" }]), ".kasidit/x": "" });
  Deno.symlinkSync("../../outside", box.path(".kasidit/memory.jsonl"));
  await learn(box, 1, fact("labels are A6"));
  await assert.rejects(share(box, "--all"), /leads out of the project/);
  assert.deepEqual((await recalled(box, "fix the labels")).match(/labels are \w+/g), ["labels are A6"]);
  await learn(box, 2, fact("labels are A6"));
  assert.ok(!(await learn(box, 3, fact("labels are A6"))).length);
});
