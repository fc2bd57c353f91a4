import type { Runner } from "./runner.ts";

export const composer: Runner = {
  commands: ["composer"],
  reads: "composer",
  verbs: "run run-script",
  folder: "-d --working-dir",
  failed: /^Script .* handling the (\S+) event returned with error code/gm,
};
