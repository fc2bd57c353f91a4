import type { TaskRunner } from "./runner.ts";

export const moon: TaskRunner = {
  commands: ["moon"],
  verbs: "run",
  packages: "--project",
  rewrite: (args) =>
    args.flatMap((word) => {
      const [project, task] = word.split(":");
      return !task ? [word] : project ? ["--project", project, task] : [task];
    }),
};
