import type { Tool } from "./tool.ts";
import { labelsFirst, numbersFirst } from "./totals.ts";

export const tape: Tool = {
  commands: ["tape", "tap"],
  spoken: [],
  kinds: ["test"],
  ecosystems: ["js"],
  reports: [{
    kind: "test",
    failed: /^# fail {2}[1-9]|^# \{ total: \d+,.* fail: [1-9]/m,
    passed: /^# pass {2}[1-9]\d*\n# ok$|^# \{ total: \d+, pass: \d+(?:, (?:skip|todo): \d+){0,2} \}/m,
    suspect: /^not ok \d/m,
    shared: true,
    counts: labelsFirst(/^# tests \d+\n# pass {2}\d+(?:\n# fail {2}\d+)?|^# \{ total: .*/gm),
    failures: /^not ok \d+ (?:- )?(.+)/gm,
    passes: /^ok \d+ (?:- )?([^#\n]+)$/gm,
  }],
};

/** Plain TAP has a plan and no totals. */
export const bats: Tool = {
  commands: ["bats"],
  spoken: ["bats"],
  kinds: ["test"],
  selectors: "-f --filter",
  reports: [{
    kind: "test",
    failed: /^not ok \d+\b(?!.*# TODO)|^\d+ tests?, [1-9]\d* failures?(?:, \d+ skipped)?$/m,
    passed: /^1\.\.[1-9]\d*\nok 1\b|^[1-9]\d* tests?, 0 failures(?:, \d+ skipped)?$/m,
    piecewise: true,
    shared: true,
    counts: numbersFirst(/^\d+ tests?, \d+ failures?.*/gm),
    failures: /^not ok \d+ (?:- )?(.+)/gm,
    passes: /^ok \d+ (?:- )?([^#\n]+)$/gm,
  }],
};
