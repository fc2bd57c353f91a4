import type { Tool } from "./tool.ts";

export const markdownlint: Tool = {
  commands: ["markdownlint", "markdownlint-cli2"],
  spoken: ["markdownlint"],
  kinds: ["lint"],
  ecosystems: ["markdown"],
  silent: true,
  reports: [{
    kind: "lint",
    failed: /^Summary: [1-9]\d* (?:error\(s\)|issues? in )|^\S+:\d+(?::\d+)? (?:error )?MD\d{3}\//m,
    passed: /^Summary: 0 (?:error\(s\)|issues in )/m,
    problems: /^Summary: (\d+) (?:error\(s\)|issues? in )/gm,
    failures: /^(\S+?:\d+)(?::\d+)? (?:error )?(MD\d{3})\//gm,
  }],
};
