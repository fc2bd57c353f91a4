import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const minitest: Tool = {
  commands: ["rails test"],
  spoken: ["minitest", "rails test"],
  kinds: ["test"],
  ecosystems: ["ruby"],
  selectors: "-n --name",
  reports: [{
    kind: "test",
    failed: /^\d+ runs, \d+ assertions, (?:[1-9]\d* failures|0 failures, [1-9])/m,
    passed: /^[1-9]\d* runs, \d+ assertions, 0 failures, 0 errors/m,
    empty: /^0 runs, /m,
    counts: numbersFirst(/^\d+ runs, \d+ assertions, .*/gm),
    failures: /^(?:\d+\) )?(?:Failure|Error):\n(\S+#\w+)/gm,
  }],
};
