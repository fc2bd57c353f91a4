import type { Runner } from "./runner.ts";

export const moon: Runner = {
  commands: ["moon"],
  verbs: "run",
  packages: "--project",
  rewrite: (args) =>
    args.flatMap((word) => {
      const [project, task] = word.split(":");
      return !task ? [word] : project ? ["--project", project, task] : [task];
    }),
};
