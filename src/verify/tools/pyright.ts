import type { Tool } from "./tool.ts";

export const pyright: Tool = {
  commands: ["pyright", "basedpyright"],
  spoken: ["pyright", "basedpyright"],
  kinds: ["types"],
  ecosystems: ["python"],
  reports: [{
    kind: "types",
    failed: /^[1-9]\d* errors?, \d+ warnings?, \d+ /m,
    passed: /^0 errors, \d+ warnings?, \d+ /m,
    problems: /^(\d+) errors?, \d+ warnings?, \d+ /gm,
    failures: /^(\S+\.pyi?:\d+):\d+ - error: (?:.* \((report\w+)\)$)?/gm,
  }],
};
