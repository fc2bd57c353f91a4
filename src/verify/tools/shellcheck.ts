import type { Tool } from "./tool.ts";

export const shellcheck: Tool = {
  commands: ["shellcheck"],
  spoken: ["shellcheck"],
  kinds: ["lint"],
  ecosystems: ["shell"],
  silent: true,
  reports: [{
    kind: "lint",
    failed: /\^(?:-{1,400}\^?)? SC\d{4}\b|^https:\/\/www\.shellcheck\.net\/wiki\/SC/m,
    failures: /^In (\S+ line \d+):\n.*\n\S+ (SC\d{4})/gm,
  }],
};
