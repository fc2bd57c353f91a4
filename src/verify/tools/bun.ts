import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const bunTest: Tool = {
  commands: ["bun test"],
  spoken: ["bun test"],
  kinds: ["test"],
  ecosystems: ["js"],
  selectors: "-t --test-name-pattern",
  reports: [{
    kind: "test",
    failed: /^[1-9]\d* fail$|^0 fail\n[1-9]\d* errors?$/m,
    passed: /^0 fail$(?<!^0 pass\n0 fail)/m,
    empty: /^0 pass$|^No tests found!|^error: regex .* matched 0 tests/m,
    suspect: /^\(fail\) /m,
    counts: numbersFirst(/^\d+ pass(?:\n\d+ (?:skip|todo|filtered out)){0,3}\n\d+ fail$/gm),
    failures: /^(?:\(fail\)|✗) (.+?)(?: \[[\d.]+m?s\])?$/gm,
    passes: /^(?:\(pass\)|✓) (.+?)(?: \[[\d.]+m?s\])?$/gm,
  }],
};

export const bunBuild: Tool = {
  commands: ["bun build"],
  spoken: ["bun build"],
  kinds: ["build"],
  ecosystems: ["js", "css"],
  ignoresOperands: true,
  reports: [{ kind: "build", passed: /^Bundled \d+ modules? in |^\[[\d.]+m?s\] +compile /m, suspect: /^error: /m }],
};
