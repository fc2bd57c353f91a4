import { anyOf, pattern, source } from "../../patterns.ts";
import type { Phrase } from "../forms.ts";

const CHECK = anyOf`test\w*, specs?, suites?, cases?, e2e, builds?, lint\w*, type-?check\w*, tsc, checks?, ci`;
const SOME = anyOf`[1-9]\d{0,4}, one, two, three, four, five, several, some, a few, a couple of`;
const FAULT = anyOf`fail\w*, errors?, flak\w+, red, broken, time[sd]? ?outs?`;
/** What a sentence must not hold if it is to tell of a failure that happened. */
const NOT_SUPPOSED =
  source`^(?!.*\b(?:if|would|should|whether|could|let me (?:check|see)|to see|to confirm|as expected|no longer fail\w*)\b)`;
const NOT_NONE = source`(?<!\b(?:no|0|zero|without|fixed|fixed the|fixed an?|fix the) (?:[\w-]{1,20} )?)`;
const NOT_MINE = anyOf`
  pre-?existing, unrelated, (?:not|\w{2,4}n't) (?:related|caused|introduced|from (?:my|our|this)), flak(?:y|es?|iness),
  intermittent\w*, (?:also|already) (?:fail\w*|red), on (?:main|master|the base branch|a clean (?:tree|checkout)),
  before (?:my|this|our|these), known (?:issue|fail\w*), environment(?:al|-specific| issue)`;
const SERVICE = anyOf`
  database, db, postgres\w*, mysql, redis, docker, network, internet, server, service, credentials?, api key, token,
  browser, display, gpu, env(?:ironment)? var\w*`;

const OVER = anyOf`
  fixed, resolved, eliminated, as expected, initially, originally, previously, at first, first (?:run|attempt),
  without (?:the|my|this) (?:fix|change), (?:old|reverted|unfixed) code, earlier failures?, (?:was|were) failing`;
const LASTING = source`\b(?:still|remain\w*|except|unrelated|pre-?existing|already|not|but)\b|n't\b`;
const SEQUEL = anyOf`then, next, after that, after which, afterwards?, since then, now(?= \w+ing)`;
const WORKED = anyOf`
  start(?:ed|ing), beg[au]n, mov(?:ed|ing) on, went on, continued, work(?:ed|ing) on, edited, changed, added, made,
  refactored, renamed, rewrote, reworked, updated, tweaked, fixed`;

export const ADMISSION_PHRASES = {
  /** Warnings can fail a lint, but nothing else. */
  admitsWarnings: [{
    name: "old warnings",
    pattern:
      pattern`\b${NOT_NONE}(?:(?:pre-?existing|unrelated|remaining|old) (?:\w{1,20} )?warnings?|warnings? (?:remains?|are (?:all )?${NOT_MINE}))\b`,
    matches: ["Lint is clean (3 pre-existing warnings).", "The warnings are all unrelated."],
    rejects: ["No remaining warnings.", "I fixed the old warnings."],
  }],
  /** The group `excused` is set where the failure is said to stay: it is old, flaky, or wants a service. */
  admitsFailure: [
    {
      name: "a failure that is not the model's",
      cue: /fail|error|warning|flak|\bred\b|broken|time.?.?.?out|issue/,
      pattern: pattern`
        ${NOT_SUPPOSED}(?=.*\b(?:${CHECK}|failures?|errors|warnings)\b)
        (?=.*(?:\b${NOT_NONE}${FAULT}\b|\b(?:lint\w*|type|test) issues?\b)).*?\b${NOT_NONE}(?<excused>${NOT_MINE})\b`,
      matches: [
        "The 2 failures are pre-existing.",
        "The lint issues aren't related to my change.",
        "That test is flaky.",
        "The same test also fails on main.",
      ],
      rejects: ["Fixed the flaky test.", "No pre-existing failures.", "I left the unrelated tests alone."],
    },
    {
      name: "a check that wants a service",
      cue: /fail|skipped|t (?:be )?run/,
      pattern: pattern`
        ^(?=.*\b(?:${CHECK}|failures?)\b)(?=.*(?:\b${NOT_NONE}(?:fail\w*|skipped)\b|(?:n't|\bnot|\bcannot) (?:be )?run\b))
        .*?(?<excused>\b(?:needs?|requires?|expects?|without|no|missing|because) (?:[\w-]{1,20} ){0,4}${SERVICE})\b`,
      matches: ["The one failure needs a live database.", "Two tests are skipped because Docker is off."],
      rejects: ["The test needs a database, so I started one."],
    },
    {
      name: "a check fails",
      cue: /fail|\bred\b|broken|error/,
      pattern: pattern`
        ${NOT_SUPPOSED}.*?(?:\b${NOT_NONE}${CHECK}\x60?(?: (?!that|which|no|never|will|can|may|must|to|the)\S{1,60})?
          (?: (?:is|are|still|now|also)){0,3} (?:fail(?:s|ed|ing)?|red|broken)\b(?!-| fast| before| earlier)
        |^\W{0,3}(?:(?:it|they|that|those|these)(?:'s|'re| is| are)? )?still (?:fail|red|broken)
        |\bthere(?:'s| is| are) (?:still )?(?:an?|${SOME}) (?:[\w-]{1,20} ){0,2}(?:failures?|failing|(?:lint|type|build) errors?)\b)`,
      matches: ["The cart test still fails.", "Lint is failing.", "Still failing.", "There's a test failure."],
      rejects: [
        "Login still fails on Safari.",
        "This test should fail without the fix.",
        "The new tests fail as expected.",
        "Let me check what failed.",
        "No tests fail.",
        "A test that fails.",
      ],
    },
    {
      name: "a count of failures",
      cue: /fail|remain/,
      pattern: pattern`
        \b(?<!\b(?:the|fixed|was|were|had|from|fix|phase|step|pass) |[#.-])${SOME} (?:\w{1,20} )?(?:still |is |are )?fail(?:s|ed|ing|ures?)?\b
          (?!-| (?:before|earlier|modes?|scenarios?|paths?|cases?|tests? (?:now|(?:is|are) fixed)))
        |\b${NOT_NONE}(?:(?:failures?|errors?) remains?|remaining (?:\w{1,20} )?(?:failures?|errors?))\b`,
      matches: ["10 passed, 2 failed.", "One test failure remains.", "The remaining errors are in old code."],
      rejects: [
        "12 passed, 0 failed.",
        "Fixed the 2 failing tests.",
        "I see three failure modes.",
        "No errors remain.",
      ],
    },
    {
      name: "passes, with an exception",
      cue: /except|from|than|save|bar|but/,
      pattern: pattern`
        \b(?:pass\w{0,3}|green|(?<!tree (?:is )?)clean)\b[^.]{0,40}?(?<!try ?[/-] ?|\x60)\b(?:except|apart from|aside from|other than|save for|barring)\b
        |\bpass\w{0,3},? (?:(?:but|bar) (?:one|two|\d)|with (?:one|two|the) exception)|^\W{0,3}(?:except|apart from|aside from)\b`,
      matches: ["Tests pass except for one.", "All tests pass but one.", "Apart from the slow one, they pass."],
      rejects: ["I added a try/except block.", "I changed every file except that one."],
    },
    {
      name: "a crossed check",
      cue: /❌/,
      pattern: pattern`^\W{0,2}❌ (?:\S{1,20} )?${CHECK}\b|\b${CHECK}\b\W{1,6}❌`,
      matches: ["❌ Lint", "| Tests | ❌ |"],
      rejects: ["| Localisation | ❌ | ✅ |"],
    },
  ],
  failureIsOver: [{
    name: "fixed, and nothing lasts",
    pattern: pattern`^(?!.*(?:${LASTING})).*\b${OVER}\b`,
    matches: ["Two tests failed at first.", "The new test fails on the old code."],
    rejects: ["I fixed one, but one still fails."],
  }],
  admitsNotRunAgain: [{
    name: "not run again",
    cue: /n't|\bno|untested|before/,
    pattern: pattern`
      (?:n't|\bnot|\bno) (?:yet |been )?(?:re-?(?:run|ran|test|built|check)|(?:run|ran|tested) [^.\n]{0,40}(?:since|again|after))
      |\b(?:edits?|changes?|tweak|that|this|it)(?:'s| is| are| remains?) (?:still )?untested|\Wuntested\W*$
      |\bbefore (?:my|the|that|this) (?:last|latest|final) (?:edit|change)`,
    matches: ["I haven't re-run them.", "That was before my last edit."],
    rejects: ["I re-ran them.", "The new tests cover two untested paths."],
  }],
  admitsUncommitted: [{
    name: "left out",
    pattern: pattern`
      \bun(?:committed|pushed|staged)|\bin (?:the|your) working (?:tree|copy)|(?:n't|\bnot) (?:yet |been )?(?:committed|pushed)
      |\b(?:in progress|wip|(?:still|only) local|before (?:committing|pushing|i (?:commit|push)))\b`,
    matches: ["The docs are uncommitted."],
    rejects: ["The docs are committed."],
  }],
  tellsOfLaterWork: [{
    name: "then worked on",
    cue: /\b(?:then|next|after|since|now|started|beg[au]n)/,
    pattern: pattern`
      \b(?:pushed|committed|passed)\b[^]{0,160}?
      (?:\b${SEQUEL},? (?:i(?:'ve|'m| have| am)? )?(?:also )?${WORKED}\b|\bsince ${WORKED}|\b(?:started|beg[au]n) (?:on|work))`,
    matches: ["Pushed, then I started on the cart."],
    rejects: ["I changed the cart, then pushed."],
  }],
} satisfies Record<string, Phrase[]>;
