import assert from "node:assert/strict";
import { bash } from "../support/model.ts";
import { BREAK, checkedShop, FIX, TESTS, TWEAK } from "./checked_shop.ts";

Deno.test("evidence has the runs of the turn in hand, and a finding until a check settles it", async () => {
  await using shop = await checkedShop({ mode: "full", checks: { test: ["npm test"] } });
  const { box, client } = shop;
  const save = (name) => bash(`kasidit evidence > ../${name}.md`);
  const fromShell = async () => (await box.run(["evidence"])).stdout;

  const calls = [TWEAK, TESTS, save("passed"), BREAK, save("stale"), bash("npm test"), save("failed")];
  await client.say(FIX, [...calls, "All tests pass."]);
  assert.match(box.read("../passed.md"), /^\| test \| passed \| `npm test` \| .*, by the model \|$/m);
  assert.ok(box.read("../passed.md").includes(`None in the current session, \`${client.sessionId}\`.`));
  assert.match(box.read("../passed.md"), /^- `src\/cart.js` modified, not committed$/m);
  assert.match(box.read("../stale.md"), /\*\*stale \(last passed\)\*\*/);
  assert.match(box.read("../failed.md"), /\*\*failed\*\*: `.*adds/);
  assert.match(await fromShell(), /^1 finding in this project's most recent session, .*\n\n- `+ ?contradicted: /m);

  await client.say("go on", [bash("sed -i 's/ - / + /' src/cart.js"), TESTS, bash("kasidit evidence"), "Tests pass."]);
  assert.match(await fromShell(), /^\| test \| passed \|[^]*^None in this project's most recent session/m);
});
