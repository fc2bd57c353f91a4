import { apply } from "../src/session/apply.ts";
import { levelOf } from "../src/session/conversation.ts";
import type { Hook } from "./hook.ts";

/** The host starts this for any line that it cannot parse, so most calls end at the first look. */
export const hook: Hook = async (event, conversation) => {
  if (event.type !== "shell-call" || !event.command.includes("commit") || levelOf(conversation) === "off") return {};
  const decision = await (await import("../src/session/commit_gate.ts")).gateCommit(conversation, event);
  return decision ? await apply(conversation, decision) : {};
};
