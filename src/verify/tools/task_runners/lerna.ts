import type { Runner } from "./runner.ts";

export const lerna: Runner = {
  commands: ["lerna run"],
  packages: "--scope",
  failed: /^lerna ERR! |^Lerna \(powered by Nx\) +Running target.* failed$/gm,
  passed: /^lerna success run |^Lerna \(powered by Nx\) +Successfully ran target/m,
};
