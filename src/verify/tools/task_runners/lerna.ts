import type { TaskRunner } from "./runner.ts";

export const lerna: TaskRunner = {
  commands: ["lerna run"],
  packages: "--scope",
  failed: /^lerna ERR! |^Lerna \(powered by Nx\) +Running target.* failed$/gm,
  passed: /^lerna success run |^Lerna \(powered by Nx\) +Successfully ran target/m,
};
