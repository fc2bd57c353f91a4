import assert from "node:assert/strict";
import * as fc from "fast-check";
import { NO_RULES, passGate } from "../../src/mode/gate.ts";
import { layersFor } from "../../src/mode/layers.ts";
import { atLeast, LEVELS } from "../../src/mode/levels.ts";
import { tierOf, TIERS } from "../../src/host/tiers.ts";
import { layersIn } from "../support/hooks.ts";

const wanted = (level, tier = "medium") =>
  layersFor({ level, tier, routing: level !== "off", uiMission: true, fanOut: { expected: false, most: 10 } });

Deno.test("every level fits its size, with all its layers, on every tier", () => {
  const sizes = { off: 0, router: 600, lite: 2600, full: 8500, ultra: 9500 };
  for (const tier of TIERS) {
    for (const level of LEVELS) {
      const { length } = passGate(NO_RULES, wanted(level, tier)).texts.join("\n\n");
      assert.ok(length <= sizes[level], `${level} on ${tier} has ${length} characters`);
    }
  }
  assert.ok(wanted("router")[0].text.split("\n").length <= 20);
});

Deno.test("lite says nothing of agents to start, Gravity or UI Override", () => {
  assert.doesNotMatch(
    wanted("lite").map(({ text }) => text).join(),
    /Orchestrator|bug-hunter|Gravity|UI Override|Tier/,
  );
});

Deno.test("each level has its own rules and parts, and the user's CLAUDE.md outranks them", () => {
  const textOf = (level) => wanted(level).map(({ text }) => text).join("\n");
  const numbers = (level) =>
    [...textOf(level).matchAll(/^(?:Rule (\d+)\.|(2\.\d) )/gm)].map((match) => match[1] ?? match[2]);
  assert.deepEqual(numbers("lite"), ["1", "11"]);
  assert.deepEqual(numbers("full").sort((a, b) => a - b).join(" "), "1 2 2.3 2.4 2.5 2.6 3 4 5 6 7 8 9 10 11");
  const firstLevelWith = {
    "CLAUDE.md outranks": "router",
    "[kasidit-log]": "lite",
    "Master Orchestrator": "full",
    "Gravity": "full",
    "kasidit-fix-<mission>": "full",
    "Master self-check": "ultra",
    "DONE WHEN": "ultra",
  };
  for (const [part, first] of Object.entries(firstLevelWith)) {
    for (const level of LEVELS) {
      assert.equal(textOf(level).includes(part), atLeast(level, first), `${part} at ${level}`);
    }
  }
});

Deno.test("over any run of levels, each layer is sent once, none too high, and every step down is said", async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...LEVELS)), (levels) => {
      let [held, context, previous] = [NO_RULES, "", "off"];
      for (const level of levels) {
        const passage = passGate(held, wanted(level));
        const text = passage.texts.join("\n");
        assert.ok(layersIn(text).every((layer) => atLeast(level, layer)));
        assert.equal(Boolean(passage.stepDown), atLeast(previous, "lite") && !atLeast(level, previous));
        if (level === previous) assert.equal(text, "");
        [held, context, previous] = [passage.held, context + text, level];
      }
      const reached = ["lite", "full", "ultra"].filter((layer) => levels.some((level) => atLeast(level, layer)));
      assert.deepEqual(layersIn(context), reached);
    }),
    { seed: 1 },
  );
});

Deno.test("rules that were set aside are called back in one line", () => {
  const down = passGate(passGate(NO_RULES, wanted("ultra")).held, wanted("lite"));
  assert.equal(down.stepDown, "The full, ultra and UI Override rules given earlier no longer apply.");
  assert.deepEqual(passGate(down.held, wanted("full")).texts, [
    "[kasidit] The full and UI Override rules given earlier apply again.",
  ]);
});

Deno.test("the tier comes from the model id, and an unknown one gets the middle one", () => {
  const ids = ["claude-opus-5-6[1m]", "us.anthropic.claude-haiku-4-5-v1:0", "some-other-model", undefined];
  assert.deepEqual(ids.map(tierOf), ["large", "small", "medium", "medium"]);
  const others = ["gpt-6.3-astra", "gpt-6.2-sol", "gpt-6-luna", "gpt-5.4-mini", "gemini-3-pro"];
  assert.deepEqual(others.map(tierOf), ["large", "medium", "small", "small", "medium"]);
});

Deno.test("saving a standing order is taught once, with or without the router", () => {
  for (const [level, routing] of [["router", true], ["full", true], ["lite", false]]) {
    const text = layersFor({ level, routing, fanOut: {} }).map(({ text }) => text).join();
    assert.equal(text.split("[kasidit-rule]").length, 2, level);
  }
});
