import assert from "node:assert/strict";
import { RULES } from "../../src/verify/rules/index.ts";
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
  const manual = Deno.readTextFileSync(new URL("../../docs/verification.md", import.meta.url));
  assert.deepEqual(Object.keys(RULES).filter((type) => !manual.includes(type)), []);
});
