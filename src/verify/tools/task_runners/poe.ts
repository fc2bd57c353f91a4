import type { TaskRunner } from "./runner.ts";

export const poe: TaskRunner = {
  commands: ["poe", "poetry poe"],
  reads: "poe",
  folder: "-C --directory",
  banner: /^Poe => (?<command>.+)/gm,
  failed: /^Error: Sequence aborted after failed subtask '(\S+)'/gm,
};
