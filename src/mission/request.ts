import type { Prompt } from "../host/prompt.ts";
import { type Classification, classify, classifyProposal, NO_REQUEST } from "../router/classify.ts";
import { trainedModel } from "../router/model/trained.ts";
import { asksForSomething, complaintSubject } from "../router/reply.ts";
import { beginningsOf, topicOf } from "../router/role/topic.ts";
import { wordsOf } from "../router/words.ts";
import { isOwnCommand } from "./escalation.ts";
import type { Mission } from "./mission.ts";
import { commandRequest } from "./read_prompt.ts";

const TOPIC_WORDS = 64;
/** Outside a mission, a longer statement may well be a bug report. */
const SHORT_ANSWER = 24;

/** What came before a prompt. */
export interface Background {
  mission?: Mission;
  /** The model's last message asked the user something. */
  asked?: boolean;
  transcriptPath?: string;
}

/** What a prompt asks for, in the light of the conversation. */
export async function readRequest(prompt: Prompt, background: Background = {}): Promise<Classification> {
  if (prompt.type === "injected") return NO_REQUEST;
  const { text, type } = prompt;
  if (isOwnCommand(prompt)) return commandRequest(prompt.name, prompt.args);
  const typed = classify(text);
  if (typed.reply === "complaint") return await readComplaint(typed, background);
  if (typed.reply === "acceptance") {
    const proposal = await lastMessage(background);
    if (proposal) return { ...classifyProposal(proposal, text), reply: "acceptance" };
    return background.mission ? { ...typed, level: "off" } : typed;
  }
  const mayAnswer = background.asked && type === "words" && (typed.reply ?? "follow-up") === "follow-up";
  if (!mayAnswer || typed.level === "off" || !onlyStates(typed)) return typed;
  if (background.mission) return { ...typed, level: "lite", reply: "follow-up" };
  return text.length > SHORT_ANSWER || typed.work === "fix" ? typed : { ...NO_REQUEST, request: typed.request };
}

function topicOfWords(words: readonly string[]): number[] {
  return topicOf(beginningsOf(words));
}

export function requestTopic({ request }: Classification): number[] {
  return topicOfWords(wordsOf(request).slice(0, TOPIC_WORDS));
}

/** "The export still fails on Safari" is a complaint only if the mission, or the model, has spoken of the export. */
async function readComplaint(typed: Classification, background: Background): Promise<Classification> {
  const { mission } = background;
  const routine: Classification = { ...typed, work: "fix", level: "lite" };
  if (!mission) return typed.level === "off" ? routine : typed;
  const subject = topicOfWords(complaintSubject(trainedModel(), wordsOf(typed.request)));
  const isIn = (topic: number[] = []): boolean => subject.some((word) => topic.includes(word));
  if (subject.length > 0 && !isIn(mission.topic) && !isIn(topicOfWords(wordsOf(await lastMessage(background) ?? "")))) {
    return { ...typed, reply: undefined };
  }
  // The words of a symptom, such as "still logged out", ask for no heavier work.
  return typed.level === "off" || onlyStates(typed) ? routine : typed;
}

function onlyStates({ request }: Classification): boolean {
  return !asksForSomething(trainedModel(), wordsOf(request));
}

async function lastMessage({ transcriptPath }: Background): Promise<string | undefined> {
  return transcriptPath && (await import("../host/transcript/tail.ts")).lastAssistantText(transcriptPath);
}
