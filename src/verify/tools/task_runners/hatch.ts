import type { TaskRunner } from "./runner.ts";

export const hatch: TaskRunner = {
  commands: ["hatch"],
  reads: "hatch",
  verbs: "run",
  valued: "-e --env",
  runsPrograms: true,
};
