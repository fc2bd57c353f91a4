import type { ModelTier } from "../host/tiers.ts";

export const TIER_LIMITS: Record<ModelTier, { agents: number; roundsBeforeWave: number }> = {
  large: { agents: 10, roundsBeforeWave: 4 },
  medium: { agents: 10, roundsBeforeWave: 3 },
  small: { agents: 4, roundsBeforeWave: 2 },
};
