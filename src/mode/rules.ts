import agent from "../../framework/rules/agent.md" with { type: "text" };
import emit from "../../framework/rules/emit.md" with { type: "text" };
import full from "../../framework/rules/full.md" with { type: "text" };
import haiku from "../../framework/rules/haiku.md" with { type: "text" };
import lite from "../../framework/rules/lite.md" with { type: "text" };
import log from "../../framework/rules/log.md" with { type: "text" };
import opus from "../../framework/rules/opus.md" with { type: "text" };
import router from "../../framework/rules/router.md" with { type: "text" };
import sonnet from "../../framework/rules/sonnet.md" with { type: "text" };
import ui from "../../framework/rules/ui.md" with { type: "text" };
import ultra from "../../framework/rules/ultra.md" with { type: "text" };
import { withAgentNames } from "../host/plugin.ts";

const TEXTS = {
  router,
  lite: `${lite}\n${emit}${log}`,
  full,
  ultra,
  opus,
  sonnet,
  haiku,
  ui,
  agent: `${agent}\n${emit}`,
};

export type RuleName = keyof typeof TEXTS;

export function ruleText(name: RuleName): string {
  return withAgentNames(TEXTS[name].trimEnd());
}
