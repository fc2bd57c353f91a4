import assert from "node:assert/strict";
import { REGISTRATIONS } from "../src/host/claude/registration.ts";
import { checkedOut } from "./support/checkout.ts";
import { hookSession, payload } from "./support/hooks.ts";
import { sandbox } from "./support/sandbox.ts";

/** A file as release 1.0 wrote it, moved into the sandbox. */
const stored = (box, name) =>
  checkedOut(`tests/fixtures/set_up/1.0/${name}`).text
    .replaceAll("/home/me", box.home).replaceAll('"/project"', `"${box.project}"`);

Deno.test("the hook entries of 1.0 still run, and an install replaces them", async () => {
  using box = sandbox();
  const entriesOf = (text) =>
    Object.entries(JSON.parse(text).hooks).flatMap(([event, groups]) =>
      groups.flatMap(({ hooks }) => hooks.map(({ args }) => ({ event, args })))
    );
  const outputs = [];
  for (const { event, args } of entriesOf(stored(box, "settings.json"))) {
    outputs.push((await box.run(args, { stdin: payload(box, event, { prompt: "fix the rounding bug" }) })).stdout);
  }
  assert.match(outputs.join(), /mode: router.*routing → lite/s);
  assert.ok(!box.exists(`${box.center}/errors.log`));

  const settings = box.write(`${box.claude}/settings.json`, stored(box, "settings.json"));
  assert.equal((await box.run(["install"])).code, 0);
  const events = entriesOf(box.read(settings)).map(({ event }) => event);
  assert.deepEqual(events, REGISTRATIONS.map(({ event }) => event));
});

Deno.test("a session of 1.0 keeps its level, its cap and its mission", async () => {
  using box = sandbox();
  box.write(`${box.center}/session-s1.json`, stored(box, "session-s1.json"));
  const session = hookSession(box);
  await session.stop("All tests pass.");
  const { mode, parallel, mission } = await session.status();
  assert.deepEqual([mode, parallel, mission.kind, mission.failed_rounds], ["full", 2, "fix-single", 1]);
  assert.ok(!box.exists(`${box.center}/errors.log`));
});

Deno.test("an index that 1.0 generated is still refreshed", async () => {
  using box = sandbox({ "src/cart.js": "// Prices the basket.\nexport const cart = [];\n" });
  for (const name of ["INDEX.md", "generated.json"]) box.write(`.kasidit/${name}`, stored(box, name));
  await box.run(["scaffold"]);
  assert.deepEqual(box.read(".kasidit/INDEX.md").match(/\w+ the basket/g), ["Prices the basket"]);
});
