import { errorsUnderFiles } from "./listed_errors.ts";
import type { Tool } from "./tool.ts";

export const stylelint: Tool = {
  commands: ["stylelint"],
  spoken: ["stylelint"],
  kinds: ["lint"],
  ecosystems: ["css"],
  silent: true,
  reports: [{
    kind: "lint",
    failed: /^\d+:\d+ +✖ /m,
    problems: /^✖ \d+ problems? \((\d+) error/gm,
    failures: errorsUnderFiles(/^(\d+):\d+ +✖ .* (\S+)$/),
  }],
};
