import type { HostName } from "./hosts.ts";

export const TIERS = ["large", "medium", "small"] as const;
/** How capable a model is. */
export type ModelTier = typeof TIERS[number];

/** Each host's users know a tier by the family of models in it. */
const NAMES: Record<HostName, Record<ModelTier, string>> = {
  claude: { large: "opus", medium: "sonnet", small: "haiku" },
  codex: { large: "astra", medium: "sol", small: "luna" },
};

/** What the ids of each host's large and small models hold. */
const IDS: Record<HostName, { large: RegExp; small: RegExp }> = {
  claude: { large: /opus/i, small: /haiku/i },
  codex: { large: /\bastra\b/i, small: /\b(?:luna|mini|nano)\b/i },
};

/** A host may be pointed at another maker's models, so the id alone decides. */
export function tierOf(model = ""): ModelTier {
  const is = (tier: "large" | "small"): boolean => Object.values(IDS).some((ids) => ids[tier].test(model));
  return is("large") ? "large" : is("small") ? "small" : "medium";
}

export function tierName(tier: ModelTier, host: HostName): string {
  return NAMES[host][tier];
}
