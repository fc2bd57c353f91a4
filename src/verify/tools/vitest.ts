import { among } from "../shell/words.ts";
import { NO_CHECK, type Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const vitest: Tool = {
  commands: ["vitest"],
  spoken: ["vitest"],
  kinds: ["test"],
  ecosystems: ["js"],
  selectors: "-t --testNamePattern --project --dir --shard",
  narrowing: "--changed",
  given: ([first]) => among("list init bench", first) ? NO_CHECK : undefined,
  reports: [{
    kind: "test",
    failed: /^(?:Test Files|Tests) +[1-9]\d* failed|^Errors +[1-9]\d* error/m,
    passed: /^(?:Test Files|Tests) +[1-9]\d* passed/m,
    empty: /^No test files found|^Tests +\d+ skipped \(/m,
    suspect: /^FAIL +\S/m,
    counts: numbersFirst(/^Tests +\d+ [a-z].*\(\d+\)$/gm),
    failures: /^FAIL +(\S.*?)(?: \[ \S+ \])?$/gm,
    passes: /^✓ (.+?)(?: \(\d+ tests?[^)\n]*\))?(?: \d+ms)?$/gm,
  }],
};
