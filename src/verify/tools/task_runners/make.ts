import type { TaskRunner } from "./runner.ts";

export const make: TaskRunner = {
  commands: ["make", "gmake"],
  reads: "make",
  valued: "-f -j",
  folder: "-C --directory",
  several: true,
  defaultName: "all",
  echoes: true,
  failed: /^g?make(?:\[\d+\])?: \*\*\* \[(?:\S+ )?([^\s\]]+)\]/gm,
  missing: /No rule to make target/,
  // A target that is not `.PHONY` does nothing while a file or folder has its name, as `test/` does.
  idle: /^make: (?:[`'](\S+)' is up to date|Nothing to be done for [`'](\S+)')\.$/gm,
};
