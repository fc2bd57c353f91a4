import type { Tool } from "./tool.ts";

export const mypy: Tool = {
  commands: ["mypy"],
  spoken: ["mypy"],
  kinds: ["types"],
  ecosystems: ["python"],
  reports: [{
    kind: "types",
    failed: /^Found [1-9]\d* errors? in \d+ files? \(|^\S+\.pyi?:\d+: error: /m,
    passed: /^Success: no issues found/m,
    problems: /^Found (\d+) errors? in \d+ files? \(/gm,
    failures: /^(\S+\.pyi?:\d+): error: (?:.* \[([a-z-]+)\]$)?/gm,
  }],
};
