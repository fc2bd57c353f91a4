import type { Tool } from "./tool.ts";

export const ruff: Tool = {
  commands: ["ruff check"],
  spoken: ["ruff"],
  kinds: ["lint"],
  ecosystems: ["python"],
  silent: true,
  reports: [{
    kind: "lint",
    failed:
      /^Found [1-9]\d* errors?(?:\.(?<!^Checked \d+ files? in .*\n.*)| \(\d+ fixed, [1-9].*)$|^\[\*\] \d+ fixable/m,
    passed: /^All checks passed!|^Found \d+ errors? \(\d+ fixed, 0 remaining/m,
    suspect: /^\S+\.py:\d+:\d+: [A-Z]+\d+ /m,
    problems: /^Found (?:(\d+) errors?\.$|\d+ errors? \(\d+ fixed, (\d+) remaining)/gm,
    failures: /^(?=.*\n--> (\S+?:\d+))([A-Z]+\d+) |^(\S+\.py:\d+):\d+: ([A-Z]+\d+) /gm,
  }],
};

export const flake8: Tool = { ...ruff, commands: ["flake8"], spoken: ["flake8"] };
