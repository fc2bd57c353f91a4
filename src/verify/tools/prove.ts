import { among } from "../shell/words.ts";
import { NO_CHECK, type Tool } from "./tool.ts";

/** Perl's harness. Its totals do not say how many tests failed or were skipped, so they are not read. */
export const prove: Tool = {
  commands: ["prove"],
  spoken: [],
  kinds: ["test"],
  given: (args) => args.some((word) => among("-D --dry", word)) ? NO_CHECK : undefined,
  reports: [{
    kind: "test",
    failed: /^Files=\d+, Tests=\d+, .*\nResult: FAIL$|^Failed \d+\/\d+ subtests$|^Dubious, test returned [1-9]/m,
    passed: /^Files=\d+, Tests=[1-9].*\nResult: PASS$/m,
    empty: /^Result: NOTESTS$/m,
    failures: /^# +Failed test '(.+)'$/gm,
  }],
};
