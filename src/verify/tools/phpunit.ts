import { jest } from "./jest.ts";
import type { Tool } from "./tool.ts";
import { labelsFirst, numbersFirst } from "./totals.ts";

/** Pest and `artisan test` word their totals as Jest does. */
export const phpunit: Tool = {
  commands: ["phpunit", "paratest", "pest", "artisan test"],
  spoken: ["phpunit", "pest", "artisan test"],
  kinds: ["test"],
  ecosystems: ["php"],
  selectors: "--filter --testsuite --group",
  reports: [{
    kind: "test",
    failed: /^(?:FAILURES|ERRORS)!$|^Tests: \d+, Assertions: \d+, (?:Errors|Failures): [1-9]/m,
    passed: /^OK \([1-9]\d* tests?, |^OK, but /m,
    empty: /^No tests executed!/m,
    suspect: /^(?:PHP )?(?:Fatal|Parse) error:/m,
    counts: (
      text,
    ) => [...numbersFirst(/^OK \(\d+ tests?, /gm)(text), ...labelsFirst(/^Tests: \d+, Assertions: .*/gm)(text)],
    failures: /^\d+\) (\S+::\w+)/gm,
  }, ...jest.reports],
};
