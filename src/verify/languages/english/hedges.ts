import { anyOf, pattern } from "../../patterns.ts";
import type { Phrase } from "../forms.ts";

const MODAL = anyOf`should, would, will, might, may, could, must, shall, can(?! confirm), cannot, needs?, wants?`;
const CONDITION = anyOf`if, once, when, whenever, until, unless, whether, before, assum\w+, provided, suppose`;
const DOUBT = anyOf`
  expect\w*, hope\w*, probably, likely, presumably, maybe, perhaps, think, believe, guess, suspect, seems?, appears?,
  ideally, normally, usually, typically, in theory, in general`;
const AIM = anyOf`
  ensur\w+, sure, verify, verifies, verifying, confirming, (?<!type[- ])checking, checks (?:that|if), see, let, lets, please, try,
  trying, makes?, making, get, getting, keep(?:s|ing)?, requires?, goal, to (?:confirm|check|have|prove|show)`;
const DENIAL = anyOf`not, none, never, neither, nor, nothing, unable`;
/** These belong to the noun after them, so they stop at "and": "I fixed some bugs and tests pass". */
const QUANTIFIER = /\b(?:no|without|only|some|most|few)\b(?!.* and )/;
const ASIDE = anyOf`why, how, what(?= (?:i|we|was) ), which, where, because, though, although, even`;
const HEARSAY = anyOf`
  says?, said, saying, claim\w*, reports, reported, mention\w*, told, states, stated, according, means?, indicat\w+,
  your \w+ show\w*, e\.g, such as, for example, workflow is, reads(?=:), badge`;
const PAST = anyOf`previously(?![ -](?:fail|broken|red)), earlier, originally, initially, yesterday, used to, were`;
const ORDER = anyOf`
  to (?!summar|recap|sum up)\w+, let(?! me (?:summar|recap)), i'll, i will, we'll, i'm going, i need, i want, i plan,
  please, run, re-?run, try, make sure, ensure, verify, check, confirm, after (?:you|that),
  you(?:'ll| can| should| will| may| need| must| could), (?:fix|add|change|remove|install|apply) (?:the|an?|it|this|that)`;
/** A sentence that opens so describes what something does. */
const BEHAVIOUR = anyOf`
  runs(?! (?:clean|green|fine)), verifies, asserts, validates, ensures, requires, blocks, returns, prints, shows, displays,
  covers, confirms, proves, waits, waiting, tests (?:that|whether), checks (?:that|whether)`;
const TARGET = anyOf`
  (?:the |my |verifiable )?(?:goal|aim|target|objective|mission|outcome), todo, done when, definition of done, next,
  step \d, success(?= ?=| criteri| means| is), acceptance`;
const INFERRED = anyOf`as far as, by inspection, from reading, on paper, i'm (?:\w+ )?confident`;
const ELSEWHERE = anyOf`on (?:main|master), without, at (?:the start|first), (?:at )?baseline, per`;

const IN_CLAUSE = pattern`
  \b(?:${MODAL}|${CONDITION}|${DOUBT}|${AIM}|${DENIAL}|${ASIDE}|${HEARSAY}|${PAST})\b
  |n't\b|'ll\b|'d\b|\bafter (?:the |all )?\w*$| after (?:\w+ ){1,2}and $|^(?:check|confirm) `;
/** These reach across commas, as in "I'll check that lint, types and tests pass". */
const IN_SENTENCE = pattern`
  (?:\b(?:${HEARSAY}|to (?:confirm|verify|check|make sure|ensure)|so that|should|will|need to)|'ll)\b(?=[^.;—]{0,80}$)
  |\b(?:if|once|when|until|unless|whether)\b(?=[^,.;:—)]{0,80}$)`;
/** "I added stubs so the tests pass" gives a reason. With "now" it gives a result. */
const PURPOSE = /\bso (?!far)/;
/** Kept apart from `OPENING`: V8 compiles a list once for each way of reaching it. */
const FILLER =
  /^\W{0,4}(?:(?:now|then|first|finally|and|but|so|ok),? )?(?:i (?=think|believe|expect|assume|hope|guess))?/;
const OPENING = pattern`
  ^(?:${CONDITION}|${DOUBT}|${PAST}|${ORDER}|${BEHAVIOUR}|${TARGET}|${INFERRED}|${ELSEWHERE}|according)\b(?!(?<!expected) results?\b)`;
const TAKEN_BACK = anyOf`
  if, unless, whenever, when(?! i | run), once, (?<!\()only, before, earlier, previously, yesterday, last (?:time|week|night|year),
  on (?:your|their|main|master|the base branch), in (?:your|their), for you, for the wrong, without (?:my|the|this) (?:fix|change)`;
const ENDING = pattern`
  ^(?:(?!,? (?:so|and|let me know) | [—–-] )[^.;]){0,40}?(?<![\w-])(?<word>${TAKEN_BACK})\b
  |^[^.;]{0,40}?\b(?:according|in theory|in principle|i (?:think|believe|assume|expect)|presumably|probably|unverified|untested|(?:and|but) fails?|per (?:its|their))\b
  |\[(?:medium|low|unsure)\]`;
const CLAUSE_START = /^.*(?:[,;:—–(·]| - |\bbut\b|\band\b(?= (?:now|all|the|\d))) ?/;

const NOT_YET = anyOf`
  next, plan, to-?do, to (?:verify|test|check|do|confirm), steps, criteria, done when, definition of, goals?, expected,
  remaining, before, ${MODAL}, please, make sure, ensure, if, once, when, example, template, suggest\w*, recommend\w*,
  options?, propos\w+, says?, said, reports, reported, message, draft, baseline, how to, requirements?, workflow,
  not (?:yet )?(?:done|verified|run)`;
export const HEDGE_PHRASES = {
  introducesNoFacts: [{
    name: "a heading over plans or another's words",
    pattern: pattern`\b${NOT_YET}\b|'ll\b`,
    matches: ["Next steps", "Done when:", "Suggested commit message:"],
    rejects: ["Results"],
  }],
} satisfies Record<string, Phrase[]>;

export function hedgeOf(sentence: string, start: number, end: number): string | undefined {
  const clause = /^(?:[,;:—–(·]| [(—–-])/.test(sentence.slice(start, start + 2)) ? "" : clauseBefore(sentence, start);
  const hedge = OPENING.exec(sentence.replace(FILLER, "")) ?? IN_CLAUSE.exec(clause) ?? QUANTIFIER.exec(clause) ??
    IN_SENTENCE.exec(sentence.slice(Math.max(0, start - 100), start)) ?? ENDING.exec(sentence.slice(end, end + 200)) ??
    (/\bnow\b/.test(sentence.slice(Math.max(0, start - 40), end + 5)) ? null : PURPOSE.exec(clause));
  return hedge ? `hedged by "${hedge.groups?.word ?? hedge[0].trim()}"` : undefined;
}

export function clauseBefore(sentence: string, index: number): string {
  return sentence.slice(Math.max(0, index - 160), index).replace(CLAUSE_START, "");
}
