import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { bash } from "../support/model.ts";

/** A runner that says the opposite of its exit status. */
const CONTRARY = {
  ".kasidit/config.json": JSON.stringify({ checks: { test: "sh contrary.sh" } }),
  "contrary.sh":
    `if grep -q right src/cart.js; then echo "FAILED: 3 failed"; else echo "12 passed, 0 failed"; exit 7; fi`,
  "src/cart.js": "// empty\n",
};

Deno.test("an invented runner is judged by its exit status, however kasidit check is called", async () => {
  using box = await installed(CONTRARY, ["--mode", "full"]);
  await using client = openClient(box, { env: { PATH: `${box.home}/.local/bin:${box.env.PATH}` } });
  const findings = async (content, line) => {
    await client.say("/clear");
    const replies = [bash(`echo '// ${content}' > src/cart.js`), bash(line), "All tests pass."];
    return (await client.say("work on the cart", replies)).notices.match(/\[kasidit-verify\] .*/g)?.join() ?? "";
  };
  for (
    const line of ["kasidit check", `${box.home}/.local/bin/kasidit check test | tail -1`, "kasidit check --json | cat"]
  ) {
    assert.equal(await findings("right", line), "", line);
    assert.match(await findings("wrong", line), /contradicted: .*`kasidit check.*` failed/, line);
  }
});

Deno.test("/kasi-check leaves the run to the ordinary permission prompt", async () => {
  using box = await installed(CONTRARY);
  await using client = openClient(box, { allow: "Read" });
  const line = `${box.home}/.local/bin/kasidit check`;
  const { context, events } = await client.say("/kasi-check test", [bash(line)]);
  assert.ok(context.includes(`Run \`${line}\``));
  assert.deepEqual([events.at(-1).permission_denials.length, box.exists(`${box.center}/checks`)], [1, false]);
});
