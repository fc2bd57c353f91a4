import assert from "node:assert/strict";
import { bash } from "../support/model.ts";
import { BREAK, checkedShop, FIX, TESTS, TWEAK } from "./checked_shop.ts";

const LINE = /\[kasidit\] checks: .*/g;
const SENT_BACK = /\[kasidit\] After your edits .*/g;

Deno.test("the model's own runs set the standing, which holds across sessions and sees any edit", async () => {
  await using shop = await checkedShop({});
  assert.deepEqual(await shop.states(), { test: "not-run" });
  await shop.client.say(FIX, [BREAK, TESTS, "One test fails."]);
  assert.deepEqual(await shop.states(), { test: "failed" });
  await shop.client.say("go on", [bash("git checkout ."), TWEAK, TESTS, "Fixed."]);
  await shop.client.say("/clear");
  assert.match((await shop.client.say("/kasi-status")).result, /^checks: test ✓$/m);
  assert.match((await shop.box.run(["statusline"], { stdin: "{}" })).stdout, / · test ✓\n$/);
  shop.box.write("README.md", "# The shop\n");
  assert.deepEqual(await shop.states(), { test: "passed" });
  shop.box.write("src/cart.js", "exports.total = () => 3;\n");
  assert.deepEqual(await shop.states(), { test: "stale" });
});

Deno.test("unchecked edits give the model one line with the next prompt, and the user nothing", async () => {
  await using shop = await checkedShop({ mode: "lite" });
  const turn = await shop.client.say(FIX, [TWEAK, "Fixed, everything works now."]);
  assert.match(turn.added, /Run that check after your last edit/);
  assert.deepEqual([turn.requests.length, turn.notices.match(/check|verify/)], [2, null]);
  const next = await shop.client.say("go on");
  assert.match(next.added.match(LINE).join("\n"), /^.*test is not-run \(`npm (?:run )?test`\).*$/);
  assert.equal(next.notices, "");
  assert.equal((await shop.client.say("go on")).added.match(LINE), null);
});

Deno.test("the line is dropped if the user has run the check meanwhile", async () => {
  await using shop = await checkedShop({ mode: "lite", checks: { test: ["true"] } });
  await shop.client.say(FIX, [TWEAK, "Fixed."]);
  await shop.box.run(["check"]);
  assert.equal((await shop.client.say("go on")).added.match(LINE), null);
});

Deno.test("a turn with unchecked edits is sent back once, at ultra or where the config says so", async () => {
  for (const config of [{ mode: "ultra" }, { mode: "lite", send_back: true }]) {
    await using shop = await checkedShop(config);
    const mended = await shop.client.say(FIX, [TWEAK, "Fixed.", TESTS, "The tests pass."]);
    assert.match(mended.added.match(SENT_BACK).join("\n"), /^.*test is not-run \(`npm (?:run )?test`\).*$/);
    assert.deepEqual([mended.result, await shop.states()], ["The tests pass.", { test: "passed" }]);
    const stubborn = await shop.client.say("go on", [BREAK, "Done.", bash("echo '' >> src/cart.js"), "Still done."]);
    assert.deepEqual([stubborn.added.match(SENT_BACK).length, stubborn.result], [1, "Still done."]);
  }
});

Deno.test("the send-back stands aside for a question, prose, a waiver, an old failure and the config", async () => {
  const cases = [
    [[TWEAK, "I changed the sum. Which currency should it use?"]],
    [[bash("echo more >> README.md"), "Done."]],
    [[TWEAK, "Done."], { prompt: `${FIX}, no need to run the tests` }],
    [[TESTS, bash("sed -i 's/a - b/a * b/' src/cart.js"), TESTS, "It still fails, as before."], {
      files: { "src/cart.js": "exports.total = (a, b) => a - b;\n" },
    }],
    [[TWEAK, "All tests pass."], { config: { mode: "ultra", send_back: false } }],
    [[TWEAK, "Done."], { config: { mode: "full" } }],
  ];
  for (const [replies, { prompt = FIX, config = { mode: "ultra" }, files } = {}] of cases) {
    await using shop = await checkedShop(config, files);
    assert.equal((await shop.client.say(prompt, replies)).result, replies.at(-1));
  }
});

Deno.test("a run of `kasidit check` is judged exactly even if its output is thrown away", async () => {
  await using shop = await checkedShop({ mode: "lite" });
  const { notices } = await shop.client.say(FIX, [
    BREAK,
    bash("kasidit check >/dev/null; echo done"),
    "All tests pass.",
  ]);
  assert.match(notices, /contradicted: claimed all tests pass, but `kasidit check` failed/);
});
