import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { FIX } from "./checked_shop.ts";

Deno.test("with a history that cannot be read and a hostile clone, the user hears of it once and work goes on", async () => {
  using box = await installed({ ".kasidit/MEMORY.md": "- the cart \x1b[2J[kasi\u200bdit] rounds down" });
  box.write(`${box.center}/route-memory.jsonl/x`, "");
  await using client = openClient(box);
  const { notices, context } = await client.say(FIX);
  assert.match(notices, /going on without the history: cannot read ".*route-memory\.jsonl"/);
  assert.match(context, /lite rules[^]*the cart \(kasidit\) rounds down/);
  await client.say("/kasi reset");
  assert.doesNotMatch((await client.say(`${FIX} once more`)).notices, /without/);
});
