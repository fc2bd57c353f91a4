import type { Prompt } from "../src/host/prompt.ts";
import { CONTEXT_BUDGET, type Reply } from "../src/host/reply.ts";
import { recall } from "../src/memory/recall.ts";
import { routingLine } from "../src/router/line.ts";
import { parseControl } from "../src/session/control.ts";
import { type Conversation, levelOf, settingsOf } from "../src/session/conversation.ts";
import { finishMission } from "../src/session/finish.ts";
import { rulesDue } from "../src/session/situation.ts";
import { activeMission } from "../src/session/state.ts";
import { steer } from "../src/session/steer.ts";
import { beginTurn, takeWaiting } from "../src/session/turn.ts";
import { logError } from "../src/store/error_log.ts";
import { type Hook, newWarnings } from "./hook.ts";

const NOTES_BUDGET = 1500;

export const hook: Hook = async (event, conversation) => {
  if (event.type !== "prompt" || event.prompt.type === "injected") return {};
  const control = parseControl(event.prompt);
  if (control) return { answer: await (await import("../src/session/answer.ts")).answerControl(conversation, control) };

  beginTurn(conversation.session);
  const warnings = newWarnings(conversation);
  const isOff = settingsOf(conversation).mode === "off";
  const { context, notices = [] } = await (isOff ? standAside(conversation) : guide(conversation, event.prompt));
  return { context, notices: [...warnings, ...notices] };
};

async function standAside(conversation: Conversation): Promise<Reply> {
  await finishMission(conversation);
  conversation.session.since = conversation.now;
  return { context: sendRules(conversation) };
}

async function guide(conversation: Conversation, prompt: Prompt): Promise<Reply> {
  const { request, lines, notices } = await steer(conversation, prompt);
  const context = [...sendRules(conversation), ...lines];
  const room = (): number => CONTEXT_BUDGET - context.join("\n\n").length;
  context.push(...await sendDueChecks(conversation));
  context.push(...takeWaiting(conversation.session, room()));
  context.push(...await sendNotes(conversation, request.request, Math.min(NOTES_BUDGET, room())));
  return { context, notices: [...lines, ...notices] };
}

function sendRules(conversation: Conversation): string[] {
  const { held, stepDown, texts } = rulesDue(conversation.session, settingsOf(conversation).mode);
  conversation.session.rules = held;
  if (!stepDown) return texts;
  const level = levelOf(conversation);
  return [`${level === "router" ? routingLine("off") : `[kasidit] level: ${level}.`} ${stepDown}`, ...texts];
}

async function sendDueChecks(conversation: Conversation): Promise<string[]> {
  const { session, places } = conversation;
  const kinds = session.dueChecks;
  session.dueChecks = undefined;
  try {
    return kinds ? await (await import("../src/session/unchecked.ts")).uncheckedLine(conversation, kinds) : [];
  } catch (error) {
    logError(places.center, "checks", error);
    return [];
  }
}

async function sendNotes({ places, session }: Conversation, request: string, budget: number): Promise<string[]> {
  try {
    const inMission = Boolean(activeMission(session));
    const { text, sent } = await recall(places, { request, inMission, alreadySent: session.notesSent, budget });
    session.notesSent = [...session.notesSent, ...sent];
    return text ? [text] : [];
  } catch (error) {
    // The rules are already counted as sent, so unreadable notes must not lose the reply.
    logError(places.center, "recall", error);
    return [];
  }
}
