import type { Tool } from "./tool.ts";

export const pylint: Tool = {
  commands: ["pylint"],
  spoken: ["pylint"],
  kinds: ["lint"],
  ecosystems: ["python"],
  silent: true,
  reports: [{
    kind: "lint",
    failed: /^\S+\.py:\d+:\d+: [CRWEF]\d{4}: /m,
    passed: /^Your code has been rated at 10\.00\/10/m,
    failures: /^(\S+\.py:\d+):\d+: ([CRWEF]\d{4}): /gm,
  }],
};
