import assert from "node:assert/strict";
import { fact, rule } from "../share/support.ts";
import { installed, openClient } from "../support/client.ts";
import { bash } from "../support/model.ts";

const FIX = "fix the labels that print upside down";

Deno.test("a fact is shared with no model request, and a teammate's model is given its correction", async () => {
  using box = await installed();
  await using client = openClient(box);
  await client.say(FIX, [fact("Labels print on port 7001")]);
  box.write(`${box.center}/memory.jsonl`, box.read(`${box.center}/memory.jsonl`).replace(/"ts":"\d+/, '"ts":"2020'));
  assert.deepEqual((await client.say("/kasi-share --all")).requests, []);
  await client.say("go on", [fact("Labels print on port 7002")]);
  assert.match(JSON.stringify((await client.say("/kasi-share fact 7002")).events), /shared 1 fact/);
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Share"]]) await box.git(...args);

  using other = await installed();
  await other.git("clone", box.project, ".");
  await using teammate = openClient(other);
  const { context } = await teammate.say(FIX);
  assert.match(context, /repository's text.*\n- fact: Labels print on port 7002 \(\d{4}-\d\d-\d\d\)/);
  assert.doesNotMatch(context, /7001/);
});

Deno.test("what is saved after the session's worktree is removed reaches the main checkout", async () => {
  using box = await installed();
  const worktree = `${box.root}/worktree`;
  for (const args of [["init"], ["commit", "--allow-empty", "-m", "a"], ["worktree", "add", worktree]]) {
    await box.git(...args);
  }
  await using client = openClient(box, { cwd: worktree });
  const { notices } = await client.say(FIX, [
    bash(`git -C ${box.project} worktree remove --force ${worktree}`),
    `${fact("labels are A6")}\n${rule("ask before printing")}`,
  ]);
  assert.equal(box.exists(worktree), false);
  assert.match(notices, /saved fact/);
  await using next = openClient(box);
  const { context } = await next.say(FIX);
  assert.match(context, /labels are A6/);
  assert.match(context, /ask before printing/);
  assert.equal(box.records(".kasidit/rules.jsonl").length, 1);
});
