import type { Host } from "../src/host/interface.ts";
import type { TypedPrompt } from "../src/host/prompt.ts";
import { mergeReplies, type Reply } from "../src/host/reply.ts";
import { isOwnCommand } from "../src/mission/escalation.ts";
import { recall } from "../src/recall/recall.ts";
import { apply, catchUpToRecord } from "../src/session/apply.ts";
import { gatherBackground } from "../src/session/background.ts";
import { answerControl, parseControl } from "../src/session/control.ts";
import { type Conversation, settingsOf } from "../src/session/conversation.ts";
import { decideEnding } from "../src/session/core/context.ts";
import { change } from "../src/session/core/decision.ts";
import { decideLeaving, hear, leavesMission } from "../src/session/core/hearing.ts";
import { decidePrompt, decidePromptWhileOff } from "../src/session/core/prompt.ts";
import { sendStandingRules } from "../src/session/standing_rules.ts";
import { activeMission } from "../src/session/state.ts";
import { logFault } from "../src/store/error_log.ts";
import { statIfExists } from "../src/store/files.ts";
import type { Hook } from "./hook.ts";

const NOTES_BUDGET = 1500;

export const hook: Hook = async (event, conversation, host) => {
  if (event.type !== "prompt" || event.prompt.type === "injected") return {};
  const control = parseControl(event.prompt);
  if (control) return { answer: await answerControl(conversation, control) };
  if (settingsOf(conversation).mode !== "off") return await guide(conversation, event.prompt, host);
  return await apply(conversation, decidePromptWhileOff(conversation, event.prompt));
};

async function guide(conversation: Conversation, prompt: TypedPrompt, host: Host): Promise<Reply> {
  const lastWords = await followTranscript(conversation, prompt, host)
    .catch((error) => void logFault(conversation.places.center, "the transcript", error));
  const heard = hear(conversation, prompt, lastWords);
  const { reading, move } = heard;
  const isRecorded = leavesMission(conversation, heard) || (move === "aside" && conversation.session.mission?.closing);
  const saved = isRecorded ? await catchUpToRecord(conversation) : {};
  await apply(conversation, decideLeaving(conversation, heard));

  const withHistory = settingsOf(conversation).mode === "router" && !isOwnCommand(prompt);
  const background = move === "start" || move === "raise"
    ? await gatherBackground(conversation.places, reading, withHistory)
    : {};
  const steered = await apply(conversation, decidePrompt(conversation, heard, background, host));
  const told = mergeReplies(mergeReplies(steered, saved), await sendDueChecks(conversation));
  const occasion = { request: reading.request, inMission: Boolean(activeMission(conversation.session)) };
  const reply = mergeReplies(told, await sendStandingRules(conversation, { ...occasion, room: roomAfter(told, host) }));
  return mergeReplies(
    reply,
    await sendNotes(conversation, reading.request, prompt, Math.min(NOTES_BUDGET, roomAfter(reply, host))),
  );
}

function roomAfter({ context = [] }: Reply, host: Host): number {
  return host.roomAfter(context.join("\n\n"));
}

/** The model's last words are read from the transcript, as the session keeps none of the conversation's text. */
async function followTranscript(
  conversation: Conversation,
  prompt: TypedPrompt,
  host: Host,
): Promise<string | undefined> {
  const { transcriptPath } = conversation;
  if (!transcriptPath || !statIfExists(transcriptPath)) return undefined;
  const ending = await host.readEnding(transcriptPath);
  if (ending) await apply(conversation, decideEnding(conversation, ending, prompt));
  const { turn } = conversation.session;
  return !turn || turn.stopped ? ending?.message : undefined;
}

async function sendDueChecks(conversation: Conversation): Promise<Reply> {
  const kinds = conversation.session.dueChecks;
  if (!kinds) return {};
  const { uncheckedLine } = await import("../src/session/unchecked.ts");
  const context = await uncheckedLine(conversation, kinds)
    .catch((error) => void logFault(conversation.places.center, "the checks", error));
  return await apply(conversation, change(conversation, { dueChecks: undefined }, { context }));
}

async function sendNotes(
  conversation: Conversation,
  request: string,
  typed: TypedPrompt,
  budget: number,
): Promise<Reply> {
  const { places, session } = conversation;
  try {
    const inMission = Boolean(activeMission(session));
    const prompt = request && typed.type === "words" ? typed.text : undefined;
    const { text, sent } = await recall(places, { request, prompt, inMission, alreadySent: session.notesSent, budget });
    const notesSent = [...session.notesSent, ...sent];
    return await apply(conversation, change(conversation, { notesSent }, { context: text ? [text] : [] }));
  } catch (error) {
    // The rules are already counted as sent, so unreadable notes must not lose the reply.
    logFault(places.center, "some notes", error);
    return {};
  }
}
