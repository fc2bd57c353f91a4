import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const jasmine: Tool = {
  commands: ["jasmine"],
  spoken: ["jasmine"],
  kinds: ["test"],
  ecosystems: ["js"],
  selectors: "--filter",
  reports: [{
    kind: "test",
    failed: /^\d+ specs?, [1-9]\d* failure/m,
    passed: /^[1-9]\d* specs?, 0 failures/m,
    empty: /^No specs found/m,
    counts: numbersFirst(/^\d+ specs?, \d+ failure.*/gm),
    failures: /^\d+\) (.+)\nMessage:/gm,
  }],
};
