import assert from "node:assert/strict";
import { excerptOf } from "../../src/checks/excerpt.ts";

Deno.test("an excerpt opens on the failure, not on passing tests whose heading speaks of errors", () => {
  const passing = Array.from({ length: 20 }, (_, at) => `  when error ${at} occurs\n    ✔ should answer 500`);
  const stack = Array.from({ length: 20 }, (_, at) => `      at step${at} (index.js:${at}:1)`);
  const log = [...passing, "  20 passing (80ms)", "  1 failing", "  1) lists a folder:", "     expected 200", ...stack];
  assert.deepEqual(excerptOf(log.join("\n")).slice(0, 5), ["…", ...log.slice(20, 24)]);
});
