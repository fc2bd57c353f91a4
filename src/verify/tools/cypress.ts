import type { Tool } from "./tool.ts";

export const cypress: Tool = {
  commands: ["cypress run"],
  spoken: ["cypress"],
  kinds: ["test"],
  selectors: "-s --spec",
  reports: [{ kind: "test", failed: /^✖ +\d+ of \d+ failed/m, passed: /^✔ +All specs passed!/m }],
};
