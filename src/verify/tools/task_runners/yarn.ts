import type { TaskRunner } from "./runner.ts";

export const yarn: TaskRunner = {
  commands: ["yarn"],
  reads: "package",
  verbs: "run exec",
  packages: "--workspace",
  everywhere: "--workspaces",
  folder: "--cwd",
  runsPrograms: true,
  rewrite([first = "", ...rest]) {
    const isPlace = first === "workspace" || first === "workspaces";
    return [isPlace ? `--${first}` : first, ...rest.slice(rest[0] === "foreach" ? 1 : 0)];
  },
  banner: /^\$ (?<command>.+)/gm,
  announcesAll: true,
  failed: /^error Command failed/gm,
  missing: /^error Command .* not found|^Usage Error: Couldn't find a script/m,
};
