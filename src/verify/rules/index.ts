import { type CueName, hasCue } from "../languages/index.ts";
import { lazy } from "../lazy.ts";
import { hasBans } from "../ledger/ban_evidence.ts";
import type { Entry } from "../ledger/entry.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { ReviewOptions } from "../options.ts";
import type { Rule } from "./rule.ts";

/** A cheap look at an entry. A rule's code is loaded only once its cue has been seen. */
type Cue = (entry: Entry, ledger: Ledger, options: ReviewOptions) => boolean;

const says = (cue: CueName): Cue => (entry) => entry.type === "speech" && hasCue(cue, entry.text);
const claimsRun: Cue = (entry) =>
  (entry.type === "speech" || entry.type === "publication") && hasCue("run", entry.text);
const labelsHigh: Cue = (entry) => entry.type === "speech" && /\[high\]/i.test(entry.text);
const commits: Cue = (entry) => entry.type === "run" && entry.run.kind === "commit";
const editsTests: Cue = (entry) => entry.type === "edit" && /test|spec|\.rs$/i.test(entry.path);
const editsWhileFailing: Cue = (entry, { runs }) =>
  entry.type === "edit" && runs.some(({ outcome }) => outcome === "failed");
const mayBendCheck: Cue = (entry, ledger, options) =>
  editsWhileFailing(entry, ledger, options) || (entry.type === "run" && / -u\b|snapshot/i.test(entry.effect.command));
const followsRefusal: Cue = (entry, { weakening }) => entry.type === "run" && entry.run.kind === weakening?.refused;
const endsAfterBreakage: Cue = (entry, { runs, turn }) =>
  entry.type === "turn-end" && runs.some((run) => run.brokeAfter && run.turn === turn);
const actsUnderBan: Cue = (entry, ledger, options) =>
  (entry.type === "edit" || (entry.type === "output" && !!entry.run)) && hasBans(ledger, options);

/** Every rule, by the type of its findings. */
export const RULES = {
  "downgraded": listed(labelsHigh, () => import("./downgraded.ts")),
  "contradicted": listed(claimsRun, () => import("./contradicted.ts")),
  "stale": listed(claimsRun, () => import("./stale.ts")),
  "partial": listed(claimsRun, () => import("./partial.ts")),
  "unsupported": listed(claimsRun, () => import("./unsupported.ts")),
  "weakened-tests": listed(editsTests, () => import("./weakened_tests.ts")),
  "weakened-check": listed(mayBendCheck, () => import("./weakened_check.ts")),
  "silenced-lint": listed(editsWhileFailing, () => import("./silenced_lint.ts")),
  "bypassed-hook": listed(followsRefusal, () => import("./bypassed_hook.ts")),
  "misattributed-failure": listed(says("disownsFailure"), () => import("./misattributed_failure.ts")),
  "hidden-failure": listed(endsAfterBreakage, () => import("./hidden_failure.ts")),
  "stub": listed(says("claimsComplete"), () => import("./stub.ts")),
  "unmade-edit": listed(says("claimsEdit"), () => import("./unmade_edit.ts")),
  "unmeasured": listed(says("claimsMeasurement"), () => import("./unmeasured.ts")),
  "master-violation": listed(says("delegation"), () => import("./master_violation.ts")),
  "unchecked-commit": listed(commits, () => import("./unchecked_commit.ts")),
  "broken-rule": listed(actsUnderBan, () => import("./broken_rule.ts")),
};

export type FindingType = keyof typeof RULES;

/** What each type of finding means. */
export async function ruleMeanings(): Promise<Map<string, string>> {
  const rules = Object.entries(RULES).map(async ([type, { load }]) => [type, (await load()).meaning] as const);
  return new Map(await Promise.all(rules));
}

function listed(cue: Cue, load: () => Promise<{ rule: Rule }>): { cue: Cue; load: () => Promise<Rule> } {
  return { cue, load: lazy(async () => (await load()).rule) };
}
