import type { TaskRunner } from "./runner.ts";

export const just: TaskRunner = {
  commands: ["just"],
  reads: "just",
  valued: "-f --justfile",
  folder: "-d --working-directory",
  echoes: true,
  failed: /^error: [Rr]ecipe `(\S+)` failed/gm,
  missing: /^error: [Jj]ustfile does not contain/m,
};
