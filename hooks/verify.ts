import type { HookEvent } from "../src/host/events.ts";
import { noteWork } from "../src/mission/mission.ts";
import { asksUser } from "../src/mission/question.ts";
import { type Conversation, levelOf, reviewOptionsOf, settingsOf } from "../src/session/conversation.ts";
import { applyCounter } from "../src/session/finish.ts";
import { stopTurn } from "../src/session/turn.ts";
import { logError } from "../src/store/error_log.ts";
import { type TurnResult, verifyTurn } from "../src/verify/turn.ts";
import type { Hook } from "./hook.ts";

const MAX_SHOWN = 12;
const SEND_BACK = "Get the evidence now, or withdraw each of these claims.";

export const hook: Hook = async (event, conversation) => {
  if (event.type !== "stop") return {};
  const { session } = conversation;
  const level = levelOf(conversation);
  const result = level === "off" ? undefined : await review(event, conversation);
  const findings = result ? await report(result, conversation) : [];
  const order = result && await followChecks(result, event, conversation);
  const asked = asksUser(event.lastMessage ?? "");

  if ((settingsOf(conversation).send_back ?? level === "ultra") && !session.sentBack && !event.wasSentBack && !asked) {
    const lines = [...findings.length > 0 ? [...findings, SEND_BACK] : [], ...order ? [order] : []];
    session.sentBack = lines.length > 0;
    if (session.sentBack) return { context: [lines.join("\n")] };
  }
  session.findings = [...session.findings, ...findings];
  session.asked = asked;
  stopTurn(session, event.runningAgents);
  return { notices: [...findings, ...await applyCounter(conversation)] };
};

/** Checks the turn's claims, and tells the mission what work was done. */
async function review(event: HookEvent<"stop">, conversation: Conversation): Promise<TurnResult> {
  const { session, now } = conversation;
  const { transcriptPath, lastMessage, backgroundWork } = event;
  const options = { ...reviewOptionsOf(conversation), backgroundWork, gatePassedOver: session.gate?.passedOver };
  const result = await verifyTurn({ ...options, transcriptPath, lastMessage, state: session.verifier });
  session.verifier = result.state;
  session.gate &&= { tree: session.gate.tree };
  session.mission &&= noteWork(session.mission, result.work, now);
  return result;
}

/** The findings to show. */
async function report({ findings, work }: TurnResult, conversation: Conversation): Promise<string[]> {
  const { session, places, now } = conversation;
  const shown = findings.slice(0, MAX_SHOWN).map(({ message }) => message);
  const open = session.openFindings?.filter(({ dispute }) => !work.rechecked || (dispute === "work" && !work.edited));
  const added = findings.slice(0, MAX_SHOWN).map(({ message, dispute }) => ({ message, dispute }));
  if (open || added.length > 0) session.openFindings = [...open ?? [], ...added].slice(-MAX_SHOWN);
  if (findings.length === 0 || (!settingsOf(conversation).verify && levelOf(conversation) !== "ultra")) return [];

  const { saveFindings } = await import("../src/memory/findings.ts");
  await saveFindings(places.center, findings.map(({ type }) => type), now)
    .catch((error) => logError(places.center, "findings", error));
  const more = findings.length - MAX_SHOWN;
  return more > 0 ? [...shown, `[kasidit-verify] ${more} more: run kasidit audit`] : shown;
}

/** Notes the checks that are due for the next prompt. Returns what to run, if this turn's edits left any. */
async function followChecks(
  { state, work }: TurnResult,
  event: HookEvent<"stop">,
  conversation: Conversation,
): Promise<string | undefined> {
  if (!work.edited && !work.ran) return undefined;
  try {
    const { checksDueAtStop, sendBackOrder } = await import("../src/session/unchecked.ts");
    const due = await checksDueAtStop(conversation, state.ledger);
    conversation.session.dueChecks = due.length > 0 ? due.map(({ kind }) => kind) : undefined;
    return work.edited && !event.backgroundWork ? sendBackOrder(due, event.lastMessage ?? "") : undefined;
  } catch (error) {
    logError(conversation.places.center, "checks", error);
  }
}
