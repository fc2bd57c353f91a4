import type { Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

export const denoTest: Tool = {
  commands: ["deno test"],
  spoken: ["deno test"],
  kinds: ["test", "types"],
  ecosystems: ["js"],
  selectors: "--filter",
  given: (args) => args.includes("--no-check") ? { kinds: ["test"] } : undefined,
  reports: [{
    kind: "test",
    failed: /^FAILED \| \d+ passed|^error: Test failed/m,
    passed: /^ok \| [1-9]\d* passed/m,
    empty: /^ok \| 0 passed|^error: No test modules found/m,
    suspect: /^error: /m,
    counts: numbersFirst(/^(?:ok|FAILED) \| \d+ passed.*/gm),
    failures: /^(.+) \.\.\. FAILED \(|^(.+) => \S+:\d+:\d+$/gm,
    passes: /^(.+) \.\.\. ok \(/gm,
  }],
};

export const denoCheck: Tool = {
  commands: ["deno check"],
  spoken: ["deno check"],
  kinds: ["types", "build"],
  ecosystems: ["js"],
  silent: true,
  reports: [{
    kind: "types",
    failed: /^(?:error: )?TS\d+ \[ERROR\]|^error: Type checking failed/m,
    passed: /^Check \S+\.[cm]?[jt]sx?$/m,
    suspect: /^error: /m,
    problems: /^Found (\d+) errors\.$/gm,
    failures: /^(?:error: )?(TS\d+) \[ERROR\]/gm,
  }],
};

export const denoLint: Tool = {
  commands: ["deno lint"],
  spoken: ["deno lint"],
  kinds: ["lint"],
  ecosystems: ["js"],
  reports: [{
    kind: "lint",
    failed: /^Found [1-9]\d* problems?$/m,
    passed: /^Checked \d+ files?$/m,
    failsAbove: true,
    shared: true,
    problems: /^Found (\d+) problems?$/gm,
    failures: /^(?=.*\n--> (\S+?:\d+))error\[([a-z-]+)\]/gm,
  }],
};
