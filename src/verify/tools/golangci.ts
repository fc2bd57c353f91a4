import type { Tool } from "./tool.ts";

/** It type-checks each package before it lints. */
export const golangci: Tool = {
  commands: ["golangci-lint run"],
  spoken: ["golangci-lint", "golangci"],
  kinds: ["lint", "build", "types"],
  ecosystems: ["go"],
  silent: true,
  reports: [{
    kind: "lint",
    failed: /^[1-9]\d* issues:$|^\S+\.go:\d+:\d+: .* \([a-z]\w+\)$|^\* [a-z]\w+: [1-9]\d*$/m,
    passed: /^0 issues\.$/m,
    problems: /^(\d+) issues:$/gm,
    failures: /^(\S+\.go:\d+):\d+: .* \((\w+)\)$/gm,
  }],
};
