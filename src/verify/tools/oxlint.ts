import type { Tool } from "./tool.ts";

export const oxlint: Tool = {
  commands: ["oxlint"],
  spoken: ["oxlint"],
  kinds: ["lint"],
  ecosystems: ["js"],
  silent: true,
  reports: [{
    kind: "lint",
    failed: /^Found \d+ warnings? and [1-9]\d* errors?\.|^\S+:\d+:\d+: error [a-z-]+\(/m,
    passed: /^Found \d+ warnings? and 0 errors\./m,
    problems: /^Found \d+ warnings? and (\d+) errors?\./gm,
    failures: /^(?=.*\n[,╭][-─]\[(\S+?:\d+))[x×] ([\w-]+\(\S+\)):|^(\S+?:\d+):\d+: error ([\w-]+\(\S+\))/gm,
  }],
};
