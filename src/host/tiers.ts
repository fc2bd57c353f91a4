import type { HostName } from "./hosts.ts";

export const TIERS = ["large", "medium", "small"] as const;
/** How capable a model is. */
export type ModelTier = typeof TIERS[number];

/** Each host's users know a tier by the family of models in it. */
const NAMES: Record<HostName, Record<ModelTier, string>> = {
  claude: { large: "opus", medium: "sonnet", small: "haiku" },
  codex: { large: "astra", medium: "sol", small: "luna" },
};

/** A host may be pointed at another maker's models, so the id alone decides. */
export function tierOf(model = ""): ModelTier {
  return /opus|\bastra\b/i.test(model) ? "large" : /haiku|\b(?:luna|mini|nano)\b/i.test(model) ? "small" : "medium";
}

export function tierName(tier: ModelTier, host: HostName): string {
  return NAMES[host][tier];
}
