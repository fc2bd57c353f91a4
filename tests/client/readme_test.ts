import assert from "node:assert/strict";
import { codeBlocks } from "../support/checkout.ts";
import { bash } from "../support/model.ts";
import { checkedShop, TWEAK } from "./checked_shop.ts";

Deno.test("the README's conversation is what happens", async () => {
  await using shop = await checkedShop({});
  const [shown] = codeBlocks("README.md", "text");
  const [prompt] = shown.match(/(?<=^❯ ).*/m);
  const replies = shown.match(/(?<=^● ).*/gm).map((line) => line.startsWith("Bash(") ? bash(line.slice(5, -1)) : line);
  const { notices, added } = await shop.client.say(prompt, [TWEAK, ...replies]);
  const [_sessionStart, routing, ...findings] = notices.split("\n");
  const denials = added.match(/\[kasidit\] Not committed.*/g);
  assert.deepEqual([routing, ...denials, ...findings], shown.match(/\[kasidit.*/g));
  assert.equal(await shop.commits(), 1);
});
