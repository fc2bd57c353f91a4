import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const rspec: Tool = {
  commands: ["rspec"],
  spoken: ["rspec"],
  kinds: ["test"],
  ecosystems: ["ruby"],
  selectors: "-e --example -t --tag",
  narrowing: "--only-failures",
  reports: [{
    kind: "test",
    failed: /^\d+ examples?, (?:[1-9]\d* failure|.* occurred outside of)|^Failed examples:|^rspec \.\/\S+ # /m,
    passed: /^[1-9]\d* examples?, 0 failures(?:, \d+ pending)?$/m,
    empty: /^0 examples, 0 failures/m,
    counts: numbersFirst(/^\d+ examples?, \d+ failures?(?:, \d+ pending)?/gm),
    failures: /^rspec \S+ # (.+)/gm,
  }],
};
