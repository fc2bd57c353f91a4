import type { TaskRunner } from "./runner.ts";

export const tox: TaskRunner = {
  commands: ["tox"],
  reads: "tox",
  named: "-e --env",
  defaultName: "test",
  banner: /^(?<name>[\w.-]{1,60})(?: run-test)?: commands\[\d+\](?:>| \|) (?<command>.+)/gm,
  failed: /^([\w.-]{1,60}): FAIL code \d|^ERROR: +([\w.-]{1,60}): commands failed|^evaluation failed :\(/gm,
  passed: /^congratulations :\)/m,
};
