import type { Runner } from "./runner.ts";

export const pixi: Runner = { commands: ["pixi run"], valued: "-e --environment", runsPrograms: true };
