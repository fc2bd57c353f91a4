import { apply } from "../src/session/apply.ts";
import { levelOf } from "../src/session/conversation.ts";
import { savedBans } from "../src/session/standing_rules.ts";
import type { Hook } from "./hook.ts";

/** The host starts this for any line that it cannot parse, so most calls end at the first look. */
export const hook: Hook = async (event, conversation) => {
  if (event.type !== "shell-call" || !event.command.includes("commit") || levelOf(conversation) === "off") return {};
  const bans = await savedBans(conversation);
  const forbidden = bans.some(({ action }) => action === "commit")
    ? await (await import("../src/session/forbidden_commit.ts")).denyForbiddenCommit(conversation, event, bans)
    : undefined;
  const decision = forbidden ?? await (await import("../src/session/commit_gate.ts")).gateCommit(conversation, event);
  return decision ? await apply(conversation, decision) : {};
};
