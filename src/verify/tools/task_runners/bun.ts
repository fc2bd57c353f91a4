import type { TaskRunner } from "./runner.ts";

export const bun: TaskRunner = {
  commands: ["bun"],
  reads: "package",
  verbs: "run",
  valued: "--env-file --elide-lines",
  packages: "-F --filter",
  everywhere: "--workspaces",
  folder: "--cwd",
  runsPrograms: true,
  banner: /^\$ (?<command>.+)/gm,
  announcesAll: true,
  failed: /^error: script "(\S+)" exited|^\S+ (\S+): Exited with code [1-9]/gm,
  missing: /^error: Script not found/m,
};
