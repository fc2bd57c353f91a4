import type { TaskRunner } from "./runner.ts";

export const pdm: TaskRunner = { commands: ["pdm run"], reads: "pdm", runsPrograms: true };
