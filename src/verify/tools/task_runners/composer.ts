import type { TaskRunner } from "./runner.ts";

export const composer: TaskRunner = {
  commands: ["composer"],
  reads: "composer",
  verbs: "run run-script",
  folder: "-d --working-dir",
  failed: /^Script .* handling the (\S+) event returned with error code/gm,
};
