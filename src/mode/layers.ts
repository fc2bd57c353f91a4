import { DEFAULT_HOST, type HostName } from "../host/hosts.ts";
import { type ModelTier, tierName } from "../host/tiers.ts";
import { atLeast, type Level } from "./levels.ts";
import { type RuleName, ruleText } from "./rules.ts";

/** A piece of rule text. A context holds one variant of each name at a time. */
export interface Layer {
  name: "router" | "orders" | "lite" | "full" | "ultra" | "ui" | "tier" | "fan-out";
  variant: string;
  text: string;
}

export interface FanOut {
  /** The user asked for heavy work, so agents are expected rather than allowed. */
  expected: boolean;
  /** Absent while it depends on a model that is not known. */
  most?: number;
}

export interface Situation {
  level: Level;
  routing: boolean;
  host?: HostName;
  /** Absent until the host has named the model. */
  tier?: ModelTier;
  uiMission: boolean;
  fanOut: FanOut;
}

/** Every layer that applies, and none from a higher level. */
export function layersFor({ level, routing, host = DEFAULT_HOST, tier, uiMission, fanOut }: Situation): Layer[] {
  const layer = (name: Layer["name"], rule: RuleName): Layer => ({ name, variant: rule, text: ruleText(rule, host) });
  const heavy = atLeast(level, "full");
  const candidates: [boolean, Layer | undefined][] = [
    [routing, layer("router", "router")],
    [atLeast(level, "lite"), layer("lite", "lite")],
    [routing || atLeast(level, "lite"), layer("orders", "orders")],
    [heavy, layer("full", "full")],
    [level === "ultra", layer("ultra", "ultra")],
    [heavy, tier && { name: "tier", variant: tierName(tier, host), text: ruleText(tier, host) }],
    [heavy, { name: "fan-out", variant: `${fanOut.expected}-${fanOut.most}`, text: fanOutText(fanOut) }],
    [heavy && uiMission, layer("ui", "ui")],
  ];
  return candidates.flatMap(([applies, candidate]) => applies && candidate ? [candidate] : []);
}

function fanOutText({ expected, most }: FanOut): string {
  if (most === 1) return "[kasidit] Fan-out: run one agent at a time.";
  const cap = most ? `, at most ${most}` : "";
  return expected
    ? `[kasidit] Fan-out: where the work calls for agents, run at least 2 agents at once${cap}.`
    : `[kasidit] Fan-out: where the parts are independent, run agents at once${cap}.`;
}
