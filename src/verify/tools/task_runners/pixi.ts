import type { TaskRunner } from "./runner.ts";

export const pixi: TaskRunner = { commands: ["pixi run"], valued: "-e --environment", runsPrograms: true };
