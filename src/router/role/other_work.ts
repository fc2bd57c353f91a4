import { includesAny } from "../includes_any.ts";
import { type MissionContext, type PromptContext, wasAsked } from "./context.ts";
import type { Signs } from "./signs.ts";
import { THRESHOLDS } from "./thresholds.ts";
import { reportsTrouble } from "./trouble.ts";

const TICKET_ADDRESSES = ["/issues/", "/issue/", "/browse/"];
/** "Keep mine" and "take theirs" choose among things that the question has named in other words. */
const POSSESSIVES = ["mine", "ours", "yours", "theirs"];

/** A link to a ticket, but not to a comment on one. */
function linksTicket({ text }: Signs): boolean {
  return text.includes("://") && includesAny(text, TICKET_ADDRESSES) && !text.includes("#issuecomment");
}

/** Whether the prompt goes on from something that was said or done. */
function pointsBack({ reply, cues, sentences }: Signs): boolean {
  return reply === "follow-up" || cues.includes("back") || Boolean(sentences[0]?.opening.includes("sequel"));
}

/** Whether the prompt answers what a command asked. Most do: it takes a request for other things to pass it over. */
export function answersCommand(signs: Signs, { lastTurn }: PromptContext): boolean {
  const { form, cues, mood, level, reply, topic, known, text, sentences: [first] } = signs;
  if (!lastTurn?.commandAsked || form !== "words" || reply === "commit" || cues.includes("turn")) return false;
  const replies = reply === "acceptance" || /^\d/.test(text) || cues.includes("back") ||
    includesAny(first?.opening ?? [], ["assent", "refusal"]) || includesAny(signs.reading.words, POSSESSIVES);
  const requests = level !== "off" && (mood !== "statement" || reportsTrouble(signs));
  return !requests || topic.length - known < (replies ? THRESHOLDS.namedForOtherWork : 1);
}

function isHandedOver({ committed, approved, edited }: MissionContext, minutesIdle = 0): boolean {
  return committed || (edited && (approved || minutesIdle >= THRESHOLDS.pauseMinutes));
}

/**
 * Whether a request leaves the mission. While work is in hand most requests continue it, so one must name other things
 * to leave. Once the work is handed over, one must point back to stay.
 */
export function startsOtherWork(signs: Signs, mission: MissionContext, context: PromptContext): boolean {
  const { form, cues, mood, topic, known } = signs;
  if (context.repeatsLastPrompt || signs.relaysReview) return false;
  const handedOver = isHandedOver(mission, context.minutesIdle);
  if (form === "plan") return handedOver || mission.edited;
  if (form === "reference" && linksTicket(signs)) return true;
  if (form !== "words") return handedOver;
  if (cues.includes("turn")) return true;
  if (pointsBack(signs)) return false;
  if (linksTicket(signs) && cues.includes("work")) return true;
  if (handedOver) return mood === "question" ? known === 0 : known < topic.length;
  if (cues.includes("trimming") || topic.length < THRESHOLDS.namedForOtherWork) return false;
  if (known > topic.length * THRESHOLDS.knownShare) return false;
  if (wasAsked(context)) return mood === "order" && mission.edited;
  return mood === "order" || (mood === "statement" && signs.level !== "off");
}
