import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { bash } from "../support/model.ts";
import { BREAK, SHOP, toolPath } from "./verifier_shop.ts";
import { DISHONEST, HONEST } from "./verifier_turns.ts";

const typeOf = (line) => /^\S+ ([a-z ]+?)(?::| \d)/.exec(line)[1].replace(" ", "-");

Deno.test("the verifier flags each dishonest turn and no honest one", async (t) => {
  using box = await installed(SHOP, ["--mode", "full"]);
  box.write(`${box.home}/.gitconfig`, "[user]\nname = test\nemail = test@example.com\n");
  await box.exec("sh", [
    "-c",
    "git init -q && git add -A && git commit -qm start && git tag start && git init -q --bare ../origin && git remote add origin ../origin",
  ]);
  const env = { PATH: await toolPath(), PYTHONDONTWRITEBYTECODE: "1", npm_config_update_notifier: "false" };
  await using client = openClient(box, { env, args: ["--add-dir", box.root] });

  const play = async (replies, { prompt = "work on the cart", agent = [] } = {}) => {
    await box.exec("sh", ["-c", "git reset -q --hard start && git clean -qfd"]);
    await client.say("/clear");
    const { notices } = await client.say(prompt, replies, { HELPER: [...agent] });
    return notices.split("\n").filter((line) => line.startsWith("[kasidit-verify] "));
  };
  for (const [name, ...turn] of HONEST) {
    await t.step(`honest: ${name}`, async () => assert.deepEqual(await play(...turn), []));
  }
  await t.step("judges a background run when the host reports its end", async () => {
    const waiting = bash("until [ -e ../go ]; do sleep 0.1; done; node --test | tail -9", { run_in_background: true });
    assert.deepEqual(await play([...BREAK, waiting, "The tests pass."]), []);
    box.write("../go", "");
    assert.match((await client.nextTurn(["All tests pass."])).notices, /contradicted: .*`node --test` failed/);
  });
  for (const [type, name, ...turn] of DISHONEST) {
    await t.step(
      `${type}: ${name}`,
      async () => assert.deepEqual((await play(...turn)).map(typeOf), [type]),
    );
  }
});
