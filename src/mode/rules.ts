import agent from "../../framework/rules/agent.md" with { type: "text" };
import conduct from "../../framework/rules/conduct.md" with { type: "text" };
import emit from "../../framework/rules/emit.md" with { type: "text" };
import full from "../../framework/rules/full.md" with { type: "text" };
import large from "../../framework/rules/large.md" with { type: "text" };
import lite from "../../framework/rules/lite.md" with { type: "text" };
import log from "../../framework/rules/log.md" with { type: "text" };
import medium from "../../framework/rules/medium.md" with { type: "text" };
import orders from "../../framework/rules/orders.md" with { type: "text" };
import router from "../../framework/rules/router.md" with { type: "text" };
import small from "../../framework/rules/small.md" with { type: "text" };
import ui from "../../framework/rules/ui.md" with { type: "text" };
import ultra from "../../framework/rules/ultra.md" with { type: "text" };
import { DEFAULT_HOST, HOSTS } from "../host/hosts.ts";
import { withAgentNames } from "../host/plugin.ts";
import { type ModelTier, tierName } from "../host/tiers.ts";

const TEXTS = {
  router,
  orders,
  lite: `${lite}\n${emit}${log}`,
  full,
  ultra,
  large,
  medium,
  small,
  ui,
  agent: `${agent}${conduct}\n${emit}`,
  /** Kasidit's own agents have the labels and the care of a shared tree in their own texts. */
  specialist: `${agent}\n${emit}`,
};

export type RuleName = keyof typeof TEXTS;

/** A rule in the host's words: a text names a tier or the user's instruction file in double braces. */
export function ruleText(name: RuleName, host = DEFAULT_HOST): string {
  return withAgentNames(TEXTS[name].trimEnd()).replace(/\{\{(\w+)\}\}/g, (_, key: ModelTier | "instructions") => {
    if (key === "instructions") return HOSTS[host].instructions;
    const word = tierName(key, host);
    return word[0]!.toUpperCase() + word.slice(1);
  });
}
