import type { Runner } from "./runner.ts";

export const deno: Runner = {
  commands: ["deno task"],
  reads: "deno",
  valued: "-c --config",
  packages: "-f --filter",
  folder: "--cwd",
  banner: /^Task (?<name>\S+) (?<command>.+)/gm,
  announcesAll: true,
  missing: /^Task not found/m,
};
