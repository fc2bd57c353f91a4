import assert from "node:assert/strict";
import { basename } from "pathe";
import { RULES } from "../../src/verify/rules/index.ts";
import { checkedOut, filesIn } from "../support/checkout.ts";
import { conversation } from "./conversation.ts";

/** Lists a rule for as long as the test lasts. */
function listing(type, rule) {
  RULES[type] = { cue: (entry) => entry.type === "speech", load: () => Promise.resolve(rule) };
  return { [Symbol.dispose]: () => delete RULES[type] };
}

const SHOUTING = {
  meaning: "the model shouts",
  level: "router",
  collect: ({ text }) => [{ evidence: text }],
  judge: ({ evidence }) => evidence.endsWith("!") ? { reason: "it shouts", key: "" } : { cleared: "it is calm" },
};

Deno.test("a rule is one object and one line of the index, and a doubtful one waits for --all", async () => {
  const cases = [[{}, {}, 1], [{ level: "ultra" }, {}, 0], [{ doubtful: true }, {}, 0], [{ doubtful: true }, {
    allRules: true,
  }, 1]];
  for (const [change, options, amount] of cases) {
    using _ = listing("loud-words", { ...SHOUTING, ...change });
    using chat = conversation();
    const { findings } = await chat.prompt("go").say("Done!").say("Really!").say("Calm.").stop(options);
    assert.deepEqual(
      findings.map(({ message }) => message),
      Array(amount).fill("[kasidit-verify] loud words: it shouts"),
    );
  }
});

Deno.test("the manual names every type of finding", () => {
  const manual = checkedOut("docs/verification.md").text;
  for (const type of Object.keys(RULES)) {
    assert.ok(manual.includes(`\`${type}\``), `add a row for \`${type}\` to the findings in docs/verification.md`);
  }
});

Deno.test("every rule is listed under the name of its file, and some test expects its finding", async () => {
  const tests = filesIn("tests/verify").concat(
    filesIn("tests/standing"),
    filesIn("tests/checks"),
    filesIn("tests/client"),
  );
  for (const { path } of filesIn("src/verify/rules")) {
    const { rule } = await import(`../../${path}`);
    if (!rule) continue;
    const type = basename(path, ".ts").replaceAll("_", "-");
    assert.ok(
      await RULES[type]?.load() === rule,
      `${path} never runs: list it as "${type}" in src/verify/rules/index.ts`,
    );
    const named = new RegExp(`["/]${type.replaceAll("-", "[- ]")}\\b`);
    assert.ok(tests.some(({ text }) => named.test(text)), `no test expects "${type}": add one to tests/verify/`);
  }
});
