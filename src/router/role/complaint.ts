import type { Cue } from "../cues.ts";
import { includesAny } from "../includes_any.ts";
import { PASTED } from "../pasted.ts";
import type { Sentence } from "../sentences.ts";
import { type PromptContext, wasAsked } from "./context.ts";
import type { Signs } from "./signs.ts";
import { endsOn } from "./trouble.ts";

/** People say first what is wrong. A fault named later is part of a description. */
const OPENING_SENTENCES = 2;
/** A report this short has no subject but the last attempt. */
const SHORT_REPORT = 16;
/** In more words than this, a "not" or an "I ran" is as often part of an explanation. */
const SYMPTOM_REPORT = 30;
/** "I ran the migration" names too little to tell what came of it. */
const TRIAL_SUBJECTS = 2;
/** Past this many words a fault is as often a reviewer's analysis or a thought on design. */
const LONG_REPORT = 50;
const REFUSAL_CUES: readonly Cue[] = [
  "refusal",
  "lead-in",
  "sequel",
  "back",
  "fault",
  "surprise",
  "pointer",
  "no-change",
  "contrast",
];

/** "If CI is still failing, fix it" does not know that it is. */
function isConditionalOrder([first]: readonly Sentence[]): boolean {
  return first?.mood === "order" && first.opening.includes("condition");
}

/** An order that names a fault describes its task, and a question only wonders, unless it asks why. */
function claimsOf({ mood, cues, stated }: Sentence): Cue[] {
  return mood === "question" && cues.includes("why") ? cues : stated;
}

function reportsFault(sentence: Sentence): boolean {
  return claimsOf(sentence).includes("fault");
}

/** "That one was flaky before", but not "no errors, but the list is empty" or "my bad. It crashes too". */
function isExcused({ sentences, pastesError }: Signs): boolean {
  const last = sentences.findLast(({ cues }) => includesAny(cues, ["excuse", "fault", "letdown"]));
  return !pastesError && last !== undefined && endsOn(last.cues, "excuse");
}

/** "The arrow points left": nobody describes the result, and asks for nothing, if it is right. */
function onlyDescribes({ mood, sentences: [first], cues, topic, reply, reading }: Signs): boolean {
  if (mood !== "statement" || reply === "approval" || topic.length === 0 || reading.words.length > SHORT_REPORT) {
    return false;
  }
  return first!.opening.includes("thing") && !includesAny(cues, ["supposition", "publishing", "dismissal"]);
}

/** Just after an edit, what does not happen is a fault, and so is what does, if the user is not content with it. */
function reportsSymptom(signs: Signs, context: PromptContext): boolean {
  const { sentences, cues, topic, reading: { words } } = signs;
  const [first] = sentences;
  if (!first || !context.lastTurn?.edited || words.length > SYMPTOM_REPORT || endsOn(cues, "content")) return false;
  // "We can't use that library, pick another" gives a reason for its order.
  if (first.mood === "order" && !first.cues.includes("work")) return false;
  const stated = sentences.slice(0, OPENING_SENTENCES).flatMap((sentence) => sentence.stated);
  if (stated.includes("observation")) return true;
  const wishes = includesAny(first.cues, ["supposition", "suggestion"]);
  if (stated.includes("trial") && !wishes && topic.length >= TRIAL_SUBJECTS) return true;
  // "It isn't used elsewhere" may answer the model's question.
  return !wasAsked(context) && (claimsOf(first).includes("negative") || onlyDescribes(signs));
}

/** "Still failing" and "that didn't work", but not "find what still uses it" or "is it still on?". */
function reportsNoChange({ reply, sentences }: Signs): boolean {
  const [first] = sentences;
  if (reply !== "complaint" || !first || first.cues.includes("innocent-still")) return false;
  return first.mood === "statement" || first.cues.includes(first.mood === "question" ? "why" : "fault");
}

/** "Nope", "same" or a thumbs-down. */
function isBareRefusal({ sentences, cues, text }: Signs): boolean {
  return (cues.includes("refusal") || text.includes("👎")) && cues.every((cue) => REFUSAL_CUES.includes(cue)) &&
    sentences.every(({ subjects, mood }) => subjects.length === 0 && mood === "statement");
}

/** A pasted error, a picture or a log; or any output, if it came as a surprise. */
function showsFault({ form, pastesError, sentences: [first], reading }: Signs): boolean {
  if (form === "picture" || form === "log") return true;
  // "Use this wording" pastes an error as an example.
  if (pastesError) {
    return first?.mood !== "order" || includesAny(first.cues, ["work", "fault", "look"]);
  }
  return reading.words.includes(PASTED) && Boolean(first?.opening.includes("surprise"));
}

/** "The export fails on Safari" is about the mission only if it, or the model, has spoken of the export. */
function isAboutOtherWork({ topic, known, cues, sentences, pastesError }: Signs): boolean {
  if (cues.includes("turn")) return true;
  const opening = sentences[0]?.opening ?? [];
  if (pastesError || includesAny(cues, ["check", "letdown", "since"])) return false;
  if (includesAny(opening, ["pointer", "observation", "trial", "surprise"])) return false;
  return topic.length >= 3 && known === 0;
}

/** Whether the prompt says that the mission's work is wrong. */
export function complains(signs: Signs, context: PromptContext): boolean {
  const { mission, lastTurn, repeatsLastPrompt } = context;
  const { form, cues, sentences, reading: { words } } = signs;
  if (!mission || form === "command" || form === "plan" || signs.relaysReview) return false;
  if (isConditionalOrder(sentences) || isExcused(signs) || isAboutOtherWork(signs)) return false;
  const justEdited = Boolean(lastTurn?.edited);
  // Sent again after an interrupt, it is no verdict on a further attempt.
  if (repeatsLastPrompt && !justEdited && lastTurn?.message === undefined) return false;
  // A "no" may only answer the model's question; "same" cannot.
  if (isBareRefusal(signs) && justEdited) return !wasAsked(context) || cues.includes("no-change");
  if (reportsNoChange(signs) && (mission.edited || words.length <= LONG_REPORT)) return true;
  if (repeatsLastPrompt && form === "words") return false;
  const reports = reportsSymptom(signs, context) || sentences.slice(0, OPENING_SENTENCES).some(reportsFault);
  if (!mission.edited && !mission.committed) {
    return !wasAsked(context) &&
      ((signs.pastesError && showsFault(signs)) ||
        ((reports || cues.includes("letdown")) && words.length <= SHORT_REPORT));
  }
  return showsFault(signs) || cues.includes("letdown") ||
    (reports && (words.length <= LONG_REPORT || cues.includes("pointer")));
}
