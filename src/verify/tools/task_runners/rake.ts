import type { Runner } from "./runner.ts";

export const rake: Runner = {
  commands: ["rake"],
  reads: "rake",
  valued: "-f",
  several: true,
  defaultName: "test",
  failed: /^rake aborted!/gm,
};
