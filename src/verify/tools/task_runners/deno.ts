import type { TaskRunner } from "./runner.ts";

export const deno: TaskRunner = {
  commands: ["deno task"],
  reads: "deno",
  valued: "-c --config",
  packages: "-f --filter",
  folder: "--cwd",
  banner: /^Task (?<name>\S+) (?<command>.+)/gm,
  announcesAll: true,
  missing: /^Task not found/m,
};
