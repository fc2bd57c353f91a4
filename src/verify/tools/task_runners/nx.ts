import type { TaskRunner } from "./runner.ts";

export const nx: TaskRunner = {
  commands: ["nx"],
  reads: "nx",
  named: "-t --target --targets",
  packages: "-p --projects",
  rewrite([first = "", ...rest]) {
    if (first === "run-many" || first === "affected") {
      const start = rest.findIndex((word) => word === "-t" || word === "--targets") + 1;
      const end = rest.findIndex((word, at) => at >= start && word.startsWith("-"));
      return start ? [...rest, "-t", rest.slice(start, end < 0 ? undefined : end).join(",")] : rest;
    }
    const [project, target = ""] = first === "run" ? (rest[0] ?? "").split(":") : [rest[0], first];
    return ["-t", target, ...project && !project.startsWith("-") ? ["-p", project] : []];
  },
  failed: /^NX +(?:Running|Ran) target.* failed$|^Failed tasks:\n- \S+?:(\S+)/gm,
  passed: /^NX +Successfully ran target/m,
  idle: /^NX +No tasks were run/gm,
};
