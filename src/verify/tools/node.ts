import type { Tool } from "./tool.ts";
import { labelsFirst } from "./totals.ts";

export const nodeTest: Tool = {
  commands: ["node --test", "tsx --test"],
  spoken: ["node --test", "node:test"],
  kinds: ["test"],
  ecosystems: ["js"],
  selectors: "--test-name-pattern",
  narrowing: "--test-only",
  reports: [{
    kind: "test",
    failed: /^[#ℹ] (?:fail|cancelled) [1-9]|^✖ failing tests:/m,
    passed: /^[#ℹ] fail 0$(?<!pass 0\n. fail 0)/m,
    empty: /^[#ℹ] pass 0$|^Could not find '/m,
    suspect: /^not ok \d|^code: 'ERR_ASSERTION'/m,
    counts: labelsFirst(
      /^[#ℹ] (?:tests|suites|pass) \d+(?:\n[#ℹ] (?:suites|pass|fail|cancelled|skipped|todo) \d+){1,6}/gm,
    ),
    failures: /^✖ (.+) \([\d.]+ms\)$|^not ok \d+ - (.+)/gm,
    passes: /^✔ (.+) \([\d.]+ms\)$|^ok \d+ - ([^#\n]+)$/gm,
  }],
};

export const nodeSyntax: Tool = {
  commands: ["node --check"],
  spoken: [],
  kinds: ["build", "lint"],
  reports: [],
  incidental: true,
};
