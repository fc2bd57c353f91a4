import type { Tool } from "./tool.ts";

export const phpSyntax: Tool = {
  commands: ["php -l"],
  spoken: ["php -l"],
  kinds: ["lint"],
  ecosystems: ["php"],
  reports: [{
    kind: "lint",
    failed: /^Errors parsing /m,
    passed: /^No syntax errors detected/m,
    failures: /^Errors parsing (.+)/gm,
  }],
};
