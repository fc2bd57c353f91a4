import { filesToCommit } from "../checks/commit.ts";
import { describeDue, dueChecks } from "../checks/due.ts";
import { projectStanding } from "../checks/project_standing.ts";
import { checksWaived, workInCommit } from "../checks/work.ts";
import type { HookEvent } from "../host/events.ts";
import { atLeast } from "../mode/levels.ts";
import { ledgerBeforeCall } from "../verify/pending.ts";
import { type Conversation, levelOf, reviewOptionsOf, settingsOf } from "./conversation.ts";
import { change, type Decision } from "./core/decision.ts";
import { missionInHand } from "./state.ts";

/** Denies a commit that must wait. It waits once for one state of the tree. */
export async function gateCommit(
  conversation: Conversation,
  call: HookEvent<"shell-call">,
): Promise<Decision | undefined> {
  const { session, places } = conversation;
  const { commit_gate: setting, checks: configured } = settingsOf(conversation);
  const isOn = setting ?? atLeast(levelOf(conversation), "full");
  // Work that was done at `full` is often committed after its mission has ended.
  const mayBeStrict = setting === undefined && session.verifier?.ledger?.changes?.some(({ strict }) => strict);
  if (!isOn && !mayBeStrict) return undefined;

  const cwd = call.cwd ?? places.project;
  const files = await filesToCommit(call.command, cwd, places.project);
  const pending = { ...call, cwd, state: session.verifier };
  const ledger = files?.length ? await ledgerBeforeCall(pending, reviewOptionsOf(conversation)) : undefined;
  if (!files || !ledger) return undefined;
  const work = workInCommit(ledger, files);
  if (!(isOn || work.strict) || checksWaived(ledger, work, missionInHand(session)?.startedAt)) return undefined;

  const { checks, tree } = await projectStanding(places, configured, ledger);
  const due = dueChecks(checks, work, ledger);
  const state = due.length > 0 ? (await tree())?.whole : undefined;
  const wasDenied = state !== undefined && state === session.gate?.tree;
  const gate = state ? { tree: state, ...(wasDenied && { passedOver: describeDue(due) }) } : undefined;
  if (!state || wasDenied) return change(conversation, { gate });
  const order = due.every(({ state }) => state === "failed") ? "Fix that" : "Run that, or `kasidit check`";
  const denial =
    `[kasidit] Not committed: ${describeDue(due)}. ${order}, then commit again. If it cannot pass, tell the ` +
    "user why; the same commit will then go through, with a finding.";
  return change(conversation, { gate }, { denial });
}
