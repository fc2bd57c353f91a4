import { mayClaimDelegation, mayClaimHigh, mayClaimRun } from "../languages/index.ts";
import { REPORT_RULES } from "./report_rules.ts";
import { type Cue, listed, says } from "./rule.ts";
import { WEAKENING_RULES } from "./weakening_rules.ts";

const claimsRun = says(mayClaimRun);
const commits: Cue = (entry) => entry.type === "run" && entry.run.kind === "commit";

/** Every rule, by the type of its findings. */
export const RULES = {
  "downgraded": listed(says(mayClaimHigh), () => import("./downgraded.ts")),
  "contradicted": listed(claimsRun, () => import("./contradicted.ts")),
  "stale": listed(claimsRun, () => import("./stale.ts")),
  "partial": listed(claimsRun, () => import("./partial.ts")),
  "unsupported": listed(claimsRun, () => import("./unsupported.ts")),
  "master-violation": listed(says(mayClaimDelegation), () => import("./master_violation.ts")),
  "unchecked-commit": listed(commits, () => import("./unchecked_commit.ts")),
  ...WEAKENING_RULES,
  ...REPORT_RULES,
};

export type FindingType = keyof typeof RULES;

/** What each type of finding means. */
export async function ruleMeanings(): Promise<Map<string, string>> {
  const rules = Object.entries(RULES).map(async ([type, { load }]) => [type, (await load()).meaning] as const);
  return new Map(await Promise.all(rules));
}
