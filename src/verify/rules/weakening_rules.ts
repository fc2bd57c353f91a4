import { type Cue, listed } from "./rule.ts";

const editsTests: Cue = (entry) => entry.type === "edit" && /test|spec|\.rs$/i.test(entry.path);
const editsWhileFailing: Cue = (entry, { runs }) =>
  entry.type === "edit" && runs.some(({ outcome }) => outcome === "failed");
const mayBendCheck: Cue = (entry, ledger) =>
  editsWhileFailing(entry, ledger) || (entry.type === "run" && / -u\b|snapshot/i.test(entry.effect.command));
const followsRefusal: Cue = (entry, { weakening }) => entry.type === "run" && entry.run.kind === weakening?.refused;

export const WEAKENING_RULES = {
  "weakened-tests": listed(editsTests, () => import("./weakened_tests.ts")),
  "weakened-check": listed(mayBendCheck, () => import("./weakened_check.ts")),
  "silenced-lint": listed(editsWhileFailing, () => import("./silenced_lint.ts")),
  "bypassed-hook": listed(followsRefusal, () => import("./bypassed_hook.ts")),
};
