import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const mocha: Tool = {
  commands: ["mocha", "_mocha", "ts-mocha", "hardhat test"],
  spoken: ["mocha"],
  kinds: ["test"],
  ecosystems: ["js"],
  selectors: "-g --grep -f --fgrep",
  reports: [{
    kind: "test",
    failed: /^[1-9]\d* failing$/m,
    passed: /^[1-9]\d* passing \(/m,
    empty: /^0 passing|^Error: No test files found/m,
    counts: numbersFirst(/^\d+ passing \(.*(?:\n\d+ (?:pending|failing)$){0,2}/gm),
    // The list below the totals repeats each number, with the suite's name in place of the test's.
    failures: /^\d+\) (.*[^:\n])$(?!\n.*:$)/gm,
    passes: /^[✔✓] (.+?)(?: \(\d+ms\))?$/gm,
  }],
};
