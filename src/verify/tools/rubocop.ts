import type { Tool } from "./tool.ts";

export const rubocop: Tool = {
  commands: ["rubocop", "standardrb"],
  spoken: ["rubocop"],
  kinds: ["lint"],
  ecosystems: ["ruby"],
  silent: true,
  reports: [{
    kind: "lint",
    failed: /^\d+ files? inspected, [1-9]\d* offenses? detected(?!.* corrected)/m,
    passed: /^\d+ files? inspected, no offenses detected/m,
    problems: /^\d+ files? inspected, (\d+) offenses? detected/gm,
    failures: /^(\S+?:\d+):\d+: [CWEF]: (?:\[Correctable\] )?(\w+\/\w+):/gm,
  }],
};
