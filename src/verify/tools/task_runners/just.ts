import type { Runner } from "./runner.ts";

export const just: Runner = {
  commands: ["just"],
  reads: "just",
  valued: "-f --justfile",
  folder: "-d --working-directory",
  echoes: true,
  failed: /^error: [Rr]ecipe `(\S+)` failed/gm,
  missing: /^error: [Jj]ustfile does not contain/m,
};
