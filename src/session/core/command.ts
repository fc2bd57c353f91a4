import type { SlashCommand } from "../../host/prompt.ts";
import type { Reply } from "../../host/reply.ts";
import type { Escalation } from "../../mission/escalation.ts";
import type { Assignment } from "../../mission/mission.ts";
import { highest } from "../../mode/levels.ts";
import { levelOf, settingsOf } from "../conversation.ts";
import type { Draft } from "./decision.ts";

const MULTI_AGENTS = 6;

/** Once a command has completed, a follow-up to it is routine work. */
export function commandAssignment(assignment: Assignment, escalation?: Escalation): Assignment {
  return escalation?.until === "the mission ends"
    ? { ...assignment, commanded: escalation.level }
    : { ...assignment, suggested: "lite", routed: "lite" };
}

/** Raises the level for a `/kasi-*` command, as far and as long as the escalation table says. */
export function holdCommand(
  draft: Draft,
  { name, args }: SlashCommand,
  { level, until }: Escalation,
  ownsMission: boolean,
): Reply {
  const { session } = draft;
  // Each mission starts from the resolved level, whatever the last one was raised to.
  const before = ownsMission ? settingsOf(draft).mode : levelOf(draft);
  if (until === "the command completes") {
    session.command = {
      level: highest(level, session.command?.level),
      agents: name === "kasi-multi" ? Number(/^\d+\b/.exec(args)?.[0]) || MULTI_AGENTS : undefined,
      ownsMission: ownsMission || Boolean(session.command?.ownsMission),
    };
  }
  if (name === "kasi-ui") {
    // Its own text is UI Override, which is then sent only after a compaction.
    const { sent, applying } = session.rules;
    session.rules = { sent: { ...sent, ui: "ui" }, applying: [...applying.filter((each) => each !== "ui"), "ui"] };
  }
  if (level === before || level !== levelOf(draft)) return {};
  const lines = [`[kasidit] /${name} → ${level} until ${until}.`];
  // The router's next line is news, whatever its last one was.
  session.lineShown = undefined;
  return { context: lines, notices: lines };
}
