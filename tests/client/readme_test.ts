import assert from "node:assert/strict";
import { codeBlocks } from "../support/checkout.ts";
import { bash } from "../support/model.ts";
import { checkedShop, TWEAK } from "./checked_shop.ts";

const repliesIn = (shown) =>
  shown.match(/(?<=^● ).*/gm).map((line) => line.startsWith("Bash(") ? bash(line.slice(5, -1)) : line);

Deno.test("the README's conversation is what happens", async () => {
  await using shop = await checkedShop({});
  const [shown] = codeBlocks("README.md", "text");
  const [prompt] = shown.match(/(?<=^❯ ).*/m);
  const { notices, added } = await shop.client.say(prompt, [TWEAK, ...repliesIn(shown)]);
  const [_sessionStart, routing, ...findings] = notices.split("\n");
  const denials = added.match(/\[kasidit\] Not committed.*/g);
  assert.deepEqual([routing, ...denials, ...findings], shown.match(/\[kasidit.*/g));
  assert.equal(await shop.commits(), 1);
});

Deno.test("the usage page's first session is what happens", async () => {
  await using shop = await checkedShop({});
  const [tour] = codeBlocks("docs/usage.md", "text");
  for (const turn of tour.split("❯ ").slice(1)) {
    const { notices } = await shop.client.say(turn.split("\n")[0], repliesIn(turn));
    assert.equal(notices, turn.match(/\[kasidit.*/g)?.join("\n") ?? "");
  }
  await shop.client.close();
  const { stdout } = await shop.box.run(["memory", "stats"]);
  assert.equal(`$ kasidit memory stats\n${stdout}`, codeBlocks("docs/usage.md", "console")[0]);
});
