import { ASKING, EDITING, NOT_WORK } from "./concepts.ts";
import type { LevelScores } from "./model/levels.ts";
import type { RequestText } from "./reading.ts";

/** What a host puts before a plan that the user has approved. */
const PLAN_OPENING = "implement the following plan";

const USUAL_LENGTH = 20;
/**
 * Added to the log-odds each time that a prompt's terms double past the usual length. A long prompt asks a question
 * here and mentions a key there without being about either.
 */
const PER_DOUBLING = { off: -0.5, full: 0.15, ultra: -0.25 };

export function isPlanApproval({ request }: RequestText): boolean {
  return request.slice(0, PLAN_OPENING.length).toLowerCase() === PLAN_OPENING;
}

function isOtherLanguage({ terms }: RequestText): boolean {
  const foreign = terms.filter(({ text, concepts }) =>
    concepts.includes("foreign") || (text >= "\u00c0" && (text < "\u0e00" || text >= "\u0e80"))
  );
  return foreign.length * 4 >= terms.length;
}

/**
 * Whether `off` is ruled out. The model has seen little of languages other than English and Thai, so there it takes
 * a word that marks a question, chat or a chore: needless rules cost less than work done without any.
 */
function mustBeWork(reading: RequestText): boolean {
  if (isPlanApproval(reading)) return true;
  if (!isOtherLanguage(reading)) return false;
  const has = (wanted: readonly string[]): boolean =>
    reading.terms.some(({ concepts }) => concepts.some((concept) => wanted.includes(concept)));
  return !has(ASKING) && (has(EDITING) || !has(NOT_WORK));
}

/** The model's scores, corrected where its training prompts are thin: other languages, and long prompts. */
export function withCaution(levels: LevelScores, reading: RequestText): LevelScores {
  const doublings = Math.max(0, Math.log2(reading.terms.length / USUAL_LENGTH));
  return {
    off: mustBeWork(reading) ? -Infinity : levels.off + doublings * PER_DOUBLING.off,
    lite: levels.lite,
    full: levels.full + doublings * PER_DOUBLING.full,
    ultra: levels.ultra + doublings * PER_DOUBLING.ultra,
  };
}
