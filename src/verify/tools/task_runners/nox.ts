import type { TaskRunner } from "./runner.ts";

export const nox: TaskRunner = {
  commands: ["nox"],
  named: "-s --session --sessions -e",
  defaultName: "all",
  banner: /^nox > (?<command>[a-z].+)/gm,
  failed: /^nox > Session ([\w.-]+)\S* failed/gm,
};
