import type { TaskRunner } from "./runner.ts";

export const pnpm: TaskRunner = {
  commands: ["pnpm"],
  reads: "package",
  verbs: "run run-script exec",
  valued: "--reporter --workspace-concurrency",
  packages: "-F --filter",
  everywhere: "-r --recursive",
  folder: "-C --dir",
  runsPrograms: true,
  rewrite: (args) => args[0] === "t" ? ["test", ...args.slice(1)] : args,
  banner: /^(?:[\w@/.-]{1,100} (?<name>[\w:.-]{1,60}))?\$ (?<command>.+)/gm,
  announcesAll: true,
  failed: /^\[?ELIFECYCLE|^(?:Error: |\[)?ERR_PNPM_RECURSIVE_(?:RUN_FIRST_)?FAIL|^\S+ (\S+): Failed$/gm,
  missing: /ERR_PNPM_(?:NO_SCRIPT|RECURSIVE_RUN_NO_SCRIPT)|Command "\S+" not found/,
};
