import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const jest: Tool = {
  commands: ["jest", "react-scripts test", "craco test"],
  spoken: ["jest"],
  kinds: ["test"],
  ecosystems: ["js"],
  selectors: "-t --testNamePattern --testPathPattern --testPathPatterns --selectProjects --shard --changedSince",
  narrowing: "-o --onlyChanged --onlyFailures",
  reports: [{
    kind: "test",
    failed: /^Test(?:s| Suites): +(?:\d+ \w+, ){0,6}[1-9]\d* failed/m,
    passed: /^Tests: +(?:\d+ (?!failed)\w+, ){0,6}[1-9]\d* passed/m,
    empty: /^(?:INFO +)?No tests found|^Tests: +(?:\d+ skipped, )?\d+ total/m,
    suspect: /^FAIL +\S/m,
    shared: true,
    counts: numbersFirst(/^Tests: +\d+ [a-z].*/gm),
    failures:
      /^● (?!Console$|Test suite failed|Validation|Deprecation)(.+)|^FAIL +(\S+).*\n● Test suite failed|^⨯ (.+)/gm,
    passes: /^PASS +(\S+)|^✓ (.+?)(?: \(\d+ m?s\))?$/gm,
  }],
};
