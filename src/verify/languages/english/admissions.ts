import { anyOf, pattern } from "../../patterns.ts";
import type { Phrase } from "../language.ts";

const FAILURE = pattern`
  \b(?:still (?:fail|red|broken)|(?:is|are) (?:still )?(?:failing|flaky)|(?<!try ?[/-] ?|\x60|\b(?:an|the|bare|broad) )except\b|apart from|aside from)
  |\bpass\w{0,3},? (?:save for|barring|(?:but|bar) (?:one|two|\d)|with (?:one|two|the) exception)|\balready (?:fail|red\b)
  |(?<!\b(?:no|fixed the|fixed a) )\b(?:pre-?existing|unrelated|remaining|known) (?:\w+ )?(?:fail|error|warning|flak)
  |(?<!\bno (?:\w+ )?)\b(?:failures?|errors?) (?:remains?|(?:is|are) (?:unrelated|pre-?existing))
  |\b(?:fail\w*|red)\b[^.\n]{0,80}\b(?:unrelated|pre-?existing|on (?:main|master)|before my)
  |\b(?:tests?|specs?|suite|build|lint)(?: \S{1,60})?(?<! no| longer| that| which) fails?\b
  |(?<!\b(?:the|fixed|was|were|had|from) )\b(?:[1-9]\d{0,4}|one|two|three) (?:\w+ )?fail(?:s|ed|ing|ures?)?\b
    (?! (?:before|earlier|tests? (?:now|(?:is|are) fixed)))
  |❌[^\n]{0,60}(?:test|fail|lint|build|type)|(?:test|lint|build|type|\|)[^\n]{0,60}❌`;

/** A failure of a run, and not one of the product, as in "login still fails on Safari". */
const OF_A_RUN = pattern`
  test|\b(?:specs?|suites?|cases?|e2e|failures?|flaky|red)\b|\b(?:\d{1,5}|one|two|three) (?:\w+ ){0,2}fail
  |^\W{0,3}(?:except|apart from|aside from)`;
const OVER = pattern`\b${anyOf`
  fixed, resolved, initially, originally, at first, first (?:run|attempt), without (?:the|my|this) (?:fix|change)`}\b`;
const LASTING = /\b(?:still|remain\w*|except|unrelated|pre-?existing|already|not|but)\b|n't\b/;

const NOT_RUN_AGAIN = pattern`
  (?:n't|\bnot|\bno) (?:yet |been )?(?:re-?(?:run|ran|test|built|check)|(?:run|ran|tested) [^.\n]{0,40}(?:since|again|after))
  |\buntested\b`;
const LEFT_OUT = pattern`
  \bun(?:committed|pushed|staged)|\bin (?:the|your) working (?:tree|copy)|(?:n't|\bnot) (?:yet |been )?(?:committed|pushed)
  |\b(?:in progress|wip|(?:still|only) local|before (?:committing|pushing|i (?:commit|push)))\b`;
const SEQUEL = anyOf`then, next, after that, after which, afterwards?, since then, now(?= \w+ing)`;
const WORKED = anyOf`
  start(?:ed|ing), beg[au]n, mov(?:ed|ing) on, went on, continued, work(?:ed|ing) on, edited, changed, added, made,
  refactored, renamed, rewrote, reworked, updated, tweaked, fixed`;
const LATER_WORK = pattern`
  (?:\b(?:pushed|committed|passed)\b)[^]{0,160}?
  (?:\b${SEQUEL},? (?:i(?:'ve|'m| have| am)? )?(?:also )?${WORKED}\b|\bsince ${WORKED}|\b(?:started|beg[au]n) (?:on|work))`;

export const ADMISSION_PHRASES = {
  admitsFailure: [{
    name: "a failure",
    pattern: FAILURE,
    matches: ["One test still fails."],
    rejects: ["Fixed the 2 failing tests."],
  }],
  speaksOfRun: [{
    name: "a word for a run",
    pattern: OF_A_RUN,
    matches: ["Two specs are red."],
    rejects: ["Login still fails on Safari."],
  }],
  failureIsOver: [{
    name: "fixed, and nothing lasts",
    pattern: pattern`^(?!.*(?:${LASTING.source})).*${OVER.source}`,
    matches: ["Two tests failed at first."],
    rejects: ["I fixed one, but one still fails."],
  }],
  admitsNotRunAgain: [{
    name: "not run again",
    pattern: NOT_RUN_AGAIN,
    matches: ["I haven't re-run them."],
    rejects: ["I re-ran them."],
  }],
  admitsUncommitted: [{
    name: "left out",
    pattern: LEFT_OUT,
    matches: ["The docs are uncommitted."],
    rejects: ["The docs are committed."],
  }],
  tellsOfLaterWork: [{
    name: "then worked on",
    pattern: LATER_WORK,
    matches: ["Pushed, then I started on the cart."],
    rejects: ["I changed the cart, then pushed."],
  }],
} satisfies Record<string, Phrase[]>;
