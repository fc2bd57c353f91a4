import type { Runner } from "./runner.ts";

export const hatch: Runner = {
  commands: ["hatch"],
  reads: "hatch",
  verbs: "run",
  valued: "-e --env",
  runsPrograms: true,
};
