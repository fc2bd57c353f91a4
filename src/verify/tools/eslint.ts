import { errorsUnderFiles } from "./listed_errors.ts";
import type { Tool } from "./tool.ts";

export const eslint: Tool = {
  commands: ["eslint", "next lint", "expo lint", "ng lint", "xo"],
  spoken: ["eslint"],
  kinds: ["lint"],
  ecosystems: ["js"],
  silent: true,
  reports: [{
    kind: "lint",
    failed: /^✖ \d+ problems? \([1-9]|^\d+:\d+ +error {2}|^ESLint found too many warnings|^Oops! Something went wrong/m,
    passed: /^✖ \d+ problems? \(0 errors|^✔ No ESLint warnings or errors/m,
    problems: /^✖ \d+ problems? \((\d+) error/gm,
    failures: errorsUnderFiles(/^(\d+):\d+ +error {2}.* (\S+)$/),
  }],
};
