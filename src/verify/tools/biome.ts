import type { Tool } from "./tool.ts";

export const biome: Tool = {
  commands: ["biome check", "biome lint", "biome ci", "ultracite check", "ultracite lint"],
  spoken: ["biome"],
  kinds: ["lint"],
  ecosystems: ["js", "css"],
  reports: [{
    kind: "lint",
    failed: /^Checked \d+ files? in .*\nFound [1-9]\d* errors?\.$|^[×✖] Some errors were emitted/m,
    passed: /^Checked \d+ files? in /m,
    suspect: /^Found [1-9]\d* errors?\.$/m,
    problems: /^Found (\d+) errors?\.$/gm,
    failures: /^(\S+?(?::\d+)?)(?::\d+)? ((?:lint|assist)\/\S+|format|parse) .*━\n[×✖] /gm,
  }],
};
