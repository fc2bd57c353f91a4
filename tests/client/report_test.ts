import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { routes } from "../support/hooks.ts";
import { TOKENS_PER_MESSAGE } from "../support/model.ts";

const FIX = "fix the off-by-one error in the billing helper";

Deno.test("the report tells real conversations with Kasidit from those without, and counts a correction", async () => {
  using box = await installed();
  {
    await using client = openClient(box);
    await client.say(FIX, ["It is in place.\n[kasidit-log] kind=fix-single mode=lite turns=1 outcome=pass"]);
    await client.say("/kasi-memory outcome fail");
  }
  assert.deepEqual(routes(box).map(({ outcome, why }) => [outcome, why]), [["fail", "corrected"]]);
  await box.run(["uninstall"]);
  {
    await using client = openClient(box);
    await client.say(FIX, ["A hook once printed [kasidit] routing → lite."]);
  }
  const { overall, conversations } = JSON.parse((await box.run(["report", "--json", "--project", "."])).stdout);
  const sides = [conversations.without_kasidit, conversations.with_kasidit];
  assert.deepEqual(
    sides.map(({ conversations, missions, tokens }) => [conversations, missions, tokens.value]),
    Array(2).fill([1, 1, TOKENS_PER_MESSAGE]),
  );
  assert.deepEqual([overall.fail, conversations.errors], [1, []]);
});
