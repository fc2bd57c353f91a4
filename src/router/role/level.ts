import { atLeast, highest, type Level } from "../../mode/levels.ts";
import { PLAIN_STAKES } from "../concepts.ts";
import { includesAny } from "../includes_any.ts";
import type { RoutedLevel } from "../model/levels.ts";
import type { MissionContext, PromptContext, Role } from "./context.ts";
import type { Signs } from "./signs.ts";
import { THRESHOLDS } from "./thresholds.ts";
import { reportsTrouble } from "./trouble.ts";

/** A question, a paste, a reviewer's remark and the model's own proposal are not the user's request for such work. */
function leadsToUltra({ levels, mood, form, relaysReview, reading }: Signs, margin: number): boolean {
  if (mood === "question" || relaysReview || (form !== "words" && form !== "command" && form !== "plan")) return false;
  if (levels.ultra - Math.max(levels.off, levels.lite, levels.full) <= margin) return false;
  return reading.words.length <= THRESHOLDS.briefRequest ||
    reading.terms.some(({ concepts }) => includesAny(concepts, PLAIN_STAKES));
}

/** Every plan is full of heavy words, so its length says more than they do. */
function isHeavy({ levels, form, text, relaysReview }: Signs, margin: number): boolean {
  if (form === "plan") return text.length >= THRESHOLDS.heavyPlan;
  if (relaysReview || form === "log" || form === "picture") return false;
  // High stakes that fall short of a recommendation still get the rules that would come with it.
  return levels.full - levels.lite > margin || levels.ultra - levels.lite > margin + THRESHOLDS.stakesMargin;
}

/** A report of a fault, or a question, names heavy things without asking for them. */
function marginOfNewWork(signs: Signs): number {
  if (signs.pastesError || reportsTrouble(signs) || signs.mood === "question") return THRESHOLDS.raiseMargin;
  return signs.form === "command" && signs.mood === "statement" ? THRESHOLDS.commandMargin : 0;
}

/** What follows a "yes" mostly says how to do the work that was offered. */
function marginOfFollowUp({ form, sentences: [first] }: Signs): number {
  if (form === "command") return 0;
  return first?.opening.includes("assent") ? THRESHOLDS.assentMargin : THRESHOLDS.raiseMargin;
}

function levelOfNewWork(signs: Signs, { lastTurn }: PromptContext): RoutedLevel {
  if (leadsToUltra(signs, lastTurn ? THRESHOLDS.ultraMarginLater : THRESHOLDS.ultraMargin)) return "ultra";
  return isHeavy(signs, marginOfNewWork(signs)) || signs.cues.includes("wide-review") ? "full" : "lite";
}

/** Only an order raises a mission by its words: a symptom such as "still logged out" asks for no heavier work. */
function levelOfFollowUp(signs: Signs, { level, turns, edited }: MissionContext): RoutedLevel {
  const orders = signs.mood === "order" || signs.form === "plan" || signs.form === "command";
  if (level === "ultra" || (orders && leadsToUltra(signs, THRESHOLDS.ultraMarginLater))) return "ultra";
  if (atLeast(level, "full") || (!edited && turns >= THRESHOLDS.designTurns && !signs.reply)) return "full";
  return orders && isHeavy(signs, marginOfFollowUp(signs)) ? "full" : "lite";
}

export function levelFor(signs: Signs, role: Role, context: PromptContext): RoutedLevel {
  if (role === "aside" || role === "approval") return "off";
  return role === "new" || !context.mission ? levelOfNewWork(signs, context) : levelOfFollowUp(signs, context.mission);
}

/** The work corrects the guess: `sourceFiles` is how many different ones the mission has changed so far. */
export function levelAfterWork(level: Level, sourceFiles: number): Level {
  if (sourceFiles === 0) return level;
  return highest<Level>(level, sourceFiles >= THRESHOLDS.spreadFiles ? "full" : "lite");
}
