import { EDITING } from "../concepts.ts";
import { includesAny } from "../includes_any.ts";
import { complains } from "./complaint.ts";
import { type PromptContext, type Role, wasAsked } from "./context.ts";
import { startsOtherWork } from "./other_work.ts";
import type { Signs } from "./signs.ts";
import { onlyGivesStandingOrder } from "./standing_order.ts";
import { THRESHOLDS } from "./thresholds.ts";
import { reportsTrouble } from "./trouble.ts";

/** Housekeeping is asked for in few words, and reported ("merged") in fewer. */
const HANDOVER_WORDS = { order: 40, statement: 12, suggestion: 0, question: 0 };
const THUMBS_UP = ["👍", "👌", "✅", "🎉", "🙌", "💯", ":thumbsup:"];

/** Whether the prompt is about nothing but housekeeping: "push it and open a pull request". */
function handsOver({ form, reply, level, cues, mood, reading, relaysReview, sentences }: Signs): boolean {
  if (form === "plan" || relaysReview || cues.includes("work") || cues.includes("fault")) return false;
  const isShort = reading.words.length <= HANDOVER_WORDS[mood];
  if (reply === "commit") return isShort || !cues.includes("publishing") || sentences[0]!.cues.includes("publishing");
  return level === "off" && isShort && cues.includes("publishing");
}

function praises({ form, reply, text, topic, mood, reading }: Signs): boolean {
  if (form !== "words" || mood !== "statement") return false;
  const isWordless = topic.length === 0 && reading.words.length <= 3;
  return reply === "approval" || (isWordless && includesAny(text, THUMBS_UP));
}

/** Before anything is done, "looks good" and "yes, on a new branch" answer the model's question about its plan. */
function approvesOnlyPlan({ sentences: [first], reply }: Signs, context: PromptContext): boolean {
  const { mission } = context;
  if (!mission || mission.edited || mission.committed || !wasAsked(context)) return false;
  return reply === "approval" || Boolean(first?.opening.includes("assent"));
}

/** "Are you sure? Run the tests", but not "add an export and run the tests". */
function asksForProof({ sentences: [first], topic }: Signs): boolean {
  return Boolean(first?.cues.includes("doubt")) && (topic.length <= 1 || first!.opening.includes("doubt"));
}

function isNearlyWork({ levels }: Signs): boolean {
  return levels.off - levels.lite < THRESHOLDS.offMargin;
}

/** A question is work when it comes with an answer, a fault, or an account of what the user has found. */
function questionIsWork(signs: Signs, inMission: boolean): boolean {
  const { level, cues, sentences } = signs;
  const troubled = cues.includes("fault") || cues.includes("letdown") || signs.pastesError;
  const describes = sentences.some(({ mood, subjects }) => mood === "statement" && subjects.length >= 3);
  if (inMission) return describes || sentences[0]!.opening.includes("assent") || (troubled && level !== "off");
  // "Does each service get its own token?" only has the words of high stakes.
  const isRequest = level === "ultra"
    ? signs.levels.ultra - signs.levels.off > THRESHOLDS.ultraMarginLater
    : level !== "off";
  return isRequest || (describes && (troubled || cues.includes("why")));
}

function asksForWork(signs: Signs, inMission: boolean): boolean {
  const { form, mood, level, topic, cues, reading } = signs;
  if (form === "command") return isNearlyWork(signs) || signs.relaysReview;
  if (form !== "words" || (signs.relaysReview && (inMission || mood === "order"))) return true;
  if (reportsTrouble(signs) && topic.length > 0) return true;
  if (mood === "question") return questionIsWork(signs, inMission);
  if (level !== "off") return true;
  if (mood === "statement") {
    return inMission
      ? topic.length > 1 || cues.includes("assent") || cues.includes("back")
      : signs.reply === "complaint";
  }
  if (inMission) return isNearlyWork(signs) || includesAny(cues, ["work", "assent", "back"]);
  // "Please add an export. What do you think?" asks for an opinion as well as for the export.
  const edits = reading.terms.some(({ concepts }) => includesAny(concepts, EDITING));
  if (mood === "order" && edits && signs.sentences.length > 1 && !cues.includes("publishing")) return true;
  // Nothing is left of "don't use ultra" once what it negates is set aside.
  return reading.terms.length > 0 && isNearlyWork(signs) && !cues.includes("question");
}

export function roleOf(signs: Signs, context: PromptContext): Role {
  const { mission } = context;
  const approval = approvesOnlyPlan(signs, context) ? "follow-up" : "approval";
  if (handsOver(signs)) return approval;
  if (signs.cues.includes("nudge") && signs.mood === "question") return "aside";
  if (complains(signs, context)) return "complaint";
  if (praises(signs)) return approval;
  if (mission && asksForProof(signs)) return "follow-up";
  if (!asksForWork(signs, mission !== undefined)) return "aside";
  if (mission && !startsOtherWork(signs, mission, context)) return "follow-up";
  return onlyGivesStandingOrder(signs) ? "aside" : "new";
}

/** A bare "yes" or "2" is what it accepts. `accepted` is read from the model's proposal, which may be empty. */
export function roleOfAcceptance(accepted: Signs, { mission }: PromptContext): Role {
  if (handsOver(accepted)) return "approval";
  if (mission) return "follow-up";
  return accepted.level === "off" ? "aside" : "new";
}
