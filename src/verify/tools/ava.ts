import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const ava: Tool = {
  commands: ["ava"],
  spoken: ["ava"],
  kinds: ["test"],
  ecosystems: ["js"],
  selectors: "-m --match",
  reports: [{
    kind: "test",
    failed: /^[1-9]\d* (?:tests? failed|uncaught exceptions?)$/m,
    passed: /^[1-9]\d* tests? passed$/m,
    shared: true,
    // After a failure it leaves out how many passed.
    counts: numbersFirst(/^\d+ tests? passed(?:\n\d+ tests? (?:skipped|todo)){0,2}$/gm),
    failures: /^✘ \[fail\]: (.+)/gm,
    passes: /^✔ (.+)/gm,
  }],
};
