import type { TaskRunner } from "./runner.ts";

export const turbo: TaskRunner = {
  commands: ["turbo"],
  reads: "turbo",
  verbs: "run",
  valued: "--concurrency --output-logs --log-order --ui",
  packages: "-F --filter",
  folder: "--cwd",
  several: true,
  failed: /^Failed: +\S+#([^\s,]+)|^ERROR +run failed/gm,
  passed: /^Tasks: +([1-9]\d*) successful, \1 total$/m,
  missing: /Could not find task /,
  idle: /^Tasks: +0 successful, 0 total$/gm,
};
