import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const pytest: Tool = {
  commands: ["pytest", "py.test"],
  spoken: ["pytest"],
  kinds: ["test"],
  ecosystems: ["python"],
  selectors: "-k -m",
  narrowing: "--lf --last-failed",
  reports: [{
    kind: "test",
    failed: /^(?:=+ )?(?:\d+ \w+, ){0,6}[1-9]\d* (?:failed|errors?)(?:, \d+ [a-z ]+){0,6} in \d[\d.]*s/m,
    passed: /^(?:=+ )?[1-9]\d* passed(?:, \d+ [a-z ]+){0,6} in \d[\d.]*s/m,
    empty: /^(?:=+ )?(?:no tests ran|\d+ (?:deselected|skipped|warnings?)(?:, \d+ \w+){0,6}) in \d/m,
    suspect: /^(?:FAILED|ERROR) \S+\.py|^ImportError while loading conftest/m,
    counts: numbersFirst(/^(?:=+ )?\d+ (?:passed|failed|errors?)(?:, \d+ [a-z ]+){0,7} in \d[\d.]*s/gm),
    failures: /^(?:FAILED|ERROR) (\S+\.py\S*)|^(\S+\.py::\S+) (?:FAILED|ERROR)/gm,
    passes: /^(\S+\.py::\S+) PASSED|^PASSED (\S+\.py\S*)|^(\S+\.py) \.[.s]* +\[ *\d+%\]$(?!\n[.sxFE]+ )/gm,
  }],
};
