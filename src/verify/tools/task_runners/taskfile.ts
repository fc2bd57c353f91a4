import type { TaskRunner } from "./runner.ts";

export const taskfile: TaskRunner = {
  commands: ["task"],
  reads: "task",
  valued: "-t --taskfile",
  folder: "-d --dir",
  several: true,
  banner: /^task: \[(?<name>\S+)\] (?<command>.+)/gm,
  failed: /^task: Failed to run task "(\S+)"/gm,
  missing: /^task: Task "\S+" does not exist/m,
};
