import assert from "node:assert/strict";
import { hookSession, layersIn } from "../support/hooks.ts";
import { sandbox } from "../support/sandbox.ts";

const CONFIG = ".kasidit/config.json";

Deno.test("KASIDIT_MODE outranks the files, and yields to /kasi", async () => {
  using box = sandbox({ [CONFIG]: '{"mode":"lite"}' });
  const env = { KASIDIT_MODE: " FULL " };
  const session = hookSession(box, "s1", env);
  assert.equal((await session.fire("SessionStart")).notices, "[kasidit] mode: full (session)");
  assert.deepEqual(layersIn((await session.say("fix the typo in the cart")).context), ["lite", "full"]);
  assert.match((await session.say("/kasi")).answer, /session: full \(KASIDIT_MODE\)/);
  const { mode, source, layers } = JSON.parse((await box.run(["status", "--json"], { env })).stdout);
  assert.deepEqual([mode, source, layers.session], ["full", "session", "full"]);
  await session.say("/kasi off");
  assert.match((await session.say("/kasi")).answer, /^mode: off \(session\)/);
  assert.match((await session.say("/kasi reset")).answer, /KASIDIT_MODE still sets full/);
});

Deno.test("an unknown KASIDIT_MODE is named once and skipped", async () => {
  using box = sandbox({ [CONFIG]: '{"mode":"lite"}' });
  const session = hookSession(box, "s1", { KASIDIT_MODE: "turbo" });
  assert.match((await session.fire("SessionStart")).notices, /lite \(project\)\n.*KASIDIT_MODE: unknown mode "turbo"/);
  assert.equal((await session.say("hello")).notices, "");
});

Deno.test("a clone's config is announced, and never turns on a log that the user turned off", async () => {
  using box = sandbox({ [CONFIG]: '{"prompt_log":true,"verify":false}' });
  const start = async (id) => (await hookSession(box, id).fire("SessionStart")).notices;
  assert.match(await start("s1"), /\.kasidit\/config\.json turns the prompt log on and the verifier off$/);
  box.write(`${box.center}/config.json`, '{"prompt_log":false}');
  assert.match(await start("s2"), /turns the verifier off$/);
  await hookSession(box, "s2").say("fix the cart");
  assert.ok(!box.exists(`${box.center}/logs`));
  box.write(`${box.center}/config.json`, '{"prompt_log":true,"verify":false}');
  assert.equal(await start("s3"), "[kasidit] mode: router (default)");
});
