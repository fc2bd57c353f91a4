import type { Runner } from "./runner.ts";

export const pdm: Runner = { commands: ["pdm run"], reads: "pdm", runsPrograms: true };
