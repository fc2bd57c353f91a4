import { HOST_NAMES } from "../host/hosts.ts";
import { tierName, TIERS } from "../host/tiers.ts";
import type { RuleName } from "./rules.ts";

/** What `kasidit rules` prints for each level and topic. */
export const RULE_TOPICS: Record<string, RuleName[]> = {
  off: [],
  router: ["router", "orders"],
  lite: ["lite", "orders"],
  full: ["lite", "orders", "full"],
  ultra: ["lite", "orders", "full", "ultra"],
  tiers: [...TIERS],
  ...Object.fromEntries(HOST_NAMES.flatMap((host) => TIERS.map((tier) => [tierName(tier, host), [tier]]))),
  ui: ["ui"],
  agent: ["agent"],
};
