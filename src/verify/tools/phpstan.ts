import type { Tool } from "./tool.ts";

export const phpstan: Tool = {
  commands: ["phpstan"],
  spoken: ["phpstan"],
  kinds: ["types", "lint"],
  ecosystems: ["php"],
  reports: [{
    kind: "types",
    failed: /^\[ERROR\] Found \d+ error/m,
    passed: /^\[OK\] No errors/m,
    problems: /^\[ERROR\] Found (\d+) error/gm,
  }],
};
