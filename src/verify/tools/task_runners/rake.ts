import type { TaskRunner } from "./runner.ts";

export const rake: TaskRunner = {
  commands: ["rake"],
  reads: "rake",
  valued: "-f",
  several: true,
  defaultName: "test",
  failed: /^rake aborted!/gm,
};
