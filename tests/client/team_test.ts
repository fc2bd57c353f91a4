import assert from "node:assert/strict";
import { machine } from "../install/setup.ts";
import { IS_OLDEST, openClient } from "../support/client.ts";

async function firstTurn(box, cwd = box.project) {
  await using client = openClient(box, { cwd });
  return await client.say("fix the off-by-one error in the pagination");
}

Deno.test("a teammate without the executable is told how to get it, once, and nothing fails", async () => {
  using author = machine();
  await author.must(["install", "--scope", "project"]);
  using teammate = machine(undefined, { bare: true });
  teammate.write(".claude/settings.json", author.read(".claude/settings.json"));
  const [first, second] = [await firstTurn(teammate), await firstTurn(teammate)];
  assert.match(first.notices, /^\[kasidit\] This project uses Kasidit.*`kasidit install --scope project`$/);
  assert.equal(second.notices, "");
  assert.doesNotMatch(first.context, /kasidit\]/);
  const responses = [first, second].flatMap(({ events }) => events).filter(({ subtype }) =>
    subtype === "hook_response"
  );
  assert.deepEqual([...new Set(responses.map(({ exit_code, stderr }) => `${exit_code}${stderr}`))], ["0"]);
});

for (const scope of ["project", "local"]) {
  Deno.test(`in a subfolder, install and doctor say where no hook runs: ${scope}`, async () => {
    using box = machine();
    await box.git("init");
    box.write("api/a.js", "");
    const cwd = box.path("api");
    const { stderr } = await box.must(["install", "--scope", scope], { cwd });
    const { code, stdout } = await box.run(["doctor"], { cwd });
    const isShared = scope === "project";
    assert.equal((await firstTurn(box, cwd)).notices === "", isShared || IS_OLDEST);
    const objection = new RegExp(`no hook runs when ${isShared ? "" : "an older "}Claude Code starts in ".*api"`);
    assert.deepEqual([objection.test(stderr), objection.test(stdout), code], [true, true, isShared ? 1 : 0]);
    await box.must(["doctor"]);
  });
}
