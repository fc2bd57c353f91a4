import { describeDue, dueChecks, sendsBack } from "../checks/due.ts";
import { projectStanding } from "../checks/project_standing.ts";
import type { CheckStanding } from "../checks/standing.ts";
import { checksWaived, workSince } from "../checks/work.ts";
import type { Ledger } from "../verify/ledger/ledger.ts";
import { type Conversation, settingsOf } from "./conversation.ts";
import { missionInHand } from "./state.ts";

/** At a stop: stores the results of the model's own runs, and finds the checks that the mission's edits leave due. */
export async function checksDueAtStop(conversation: Conversation, ledger: Ledger): Promise<CheckStanding[]> {
  const { places, session } = conversation;
  const { checks } = await projectStanding(places, settingsOf(conversation).checks, ledger);
  const start = missionInHand(session)?.startedAt;
  const work = workSince(ledger, start ?? ledger.turnTime);
  return checksWaived(ledger, work, start) ? [] : dueChecks(checks, work, ledger);
}

/** For the model, with the next prompt. The user may have run the checks in the meantime. */
export async function uncheckedLine(conversation: Conversation, kinds: string[]): Promise<string[]> {
  const { checks } = await projectStanding(conversation.places, settingsOf(conversation).checks);
  const due = checks.filter(({ kind, state }) => kinds.includes(kind) && state !== "passed");
  return due.length > 0
    ? [`[kasidit] checks: after your edits ${describeDue(due)}. Run that before you call the work done.`]
    : [];
}

/** What a turn that is sent back must run, if anything. */
export function sendBackOrder(due: CheckStanding[], lastMessage: string): string | undefined {
  const unseen = sendsBack(due, lastMessage);
  if (unseen.length === 0) return undefined;
  return `[kasidit] After your edits ${
    describeDue(unseen)
  }. Run that now, or \`kasidit check\`, and report the result.`;
}
