import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const playwright: Tool = {
  commands: ["playwright test"],
  spoken: ["playwright"],
  kinds: ["test"],
  selectors: "-g --grep --shard",
  narrowing: "--last-failed --only-changed",
  reports: [{
    kind: "test",
    failed: /^[1-9]\d* failed$/m,
    passed: /^[1-9]\d* passed \(/m,
    empty: /^Error: No tests found/m,
    failsAbove: true,
    counts: numbersFirst(
      /^(?:\d+ (?:failed|flaky|interrupted|skipped|did not run)\n(?:.* › .*\n){0,200}){1,5}(?:\d+ passed \()?|^\d+ passed \(/gm,
    ),
    failures: /^\d+\) (.+ › [^─\n]*[^─\s])/gm,
    passes: /^✓ +\d+ (.+) \([\d.]+m?s?\)$/gm,
  }],
};
