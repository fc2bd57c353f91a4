import type { TaskRunner } from "./runner.ts";

export const npm: TaskRunner = {
  commands: ["npm"],
  reads: "package",
  verbs: "run run-script",
  valued: "--loglevel",
  packages: "-w --workspace",
  everywhere: "--workspaces --ws -ws",
  folder: "--prefix",
  rewrite: (args) => args[0] === "t" ? ["test", ...args.slice(1)] : args,
  banner: /^> (?:\S{1,100}@\S{0,40} )?(?<name>\S+)(?: (?:\/|[A-Z]:).*)?\n> (?<command>.+)/gm,
  announcesAll: true,
  failed: /^npm (?:error|ERR!) (?:Lifecycle script `(\S+)`|Lifecycle|code|Test failed)/gm,
  missing: /Missing script: |^Error: no test specified|^npm (?:error|ERR!) enoent/m,
};

export const npmRunAll: TaskRunner = {
  commands: ["run-s", "run-p", "npm-run-all", "npm-run-all2"],
  reads: "package",
  several: true,
  failed: /^ERROR: "(\S+)" exited with /gm,
};

export const concurrently: TaskRunner = {
  commands: ["concurrently"],
  reads: "package",
  several: true,
  valued: "-n --names -c --prefix-colors",
  rewrite: (args) => args.map((word) => word.replace(/^(?:npm|pnpm|yarn|bun)(?::| (?:run )?)/, "")),
  failed: /^\w+ run (\S+) exited with code [1-9]/gm,
};
