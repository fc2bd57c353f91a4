import type { TaskRunner } from "./runner.ts";

export const mise: TaskRunner = {
  commands: ["mise"],
  reads: "mise",
  verbs: "run r",
  valued: "-j --jobs -E --env -o --output",
  folder: "-C --cd",
  banner: /^\[(?<name>[\w:./-]{1,60})\] \$ (?<command>.+)/gm,
  failed: /^\[(\S+)\] ERROR task failed/gm,
  missing: /^mise ERROR no tasks? /m,
};
