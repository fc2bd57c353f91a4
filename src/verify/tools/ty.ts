import type { Tool } from "./tool.ts";

export const ty: Tool = {
  commands: ["ty check"],
  spoken: ["ty check"],
  kinds: ["types"],
  ecosystems: ["python"],
  reports: [{
    kind: "types",
    failed: /^error\[[a-z-]+\]: .*\n--> \S+\.pyi?:|^\S+\.pyi?:\d+:\d+: error\[/m,
    passed: /^All checks passed!/m,
    onlyIfCalled: true,
    problems: /^Found (\d+) diagnostics?$/gm,
    failures: /^(?=.*\n--> (\S+?:\d+))error\[([a-z-]+)\]/gm,
  }],
};
