import { anyOf, pattern, source } from "../../patterns.ts";
import type { Phrase } from "../forms.ts";

/** Not after a denial in the same clause, nor as the count in a runner's summary. */
const UNDENIED = source`
  \b(?<!(?:n't|\b(?:not|never|without|no|nothing|none|avoid|dont|stop|instead of|rather than))
  (?: (?!(?:so|but|then|i|we|it|pass|work)\b)[\w-]{1,12},?){0,4} [\x60-]{0,3})`;
/** The words between a verb and its own object. */
const TO_OBJECT =
  source`(?:(?! (?:and(?! (?:its|their|related|associated)\b)|so|but|then|since|because|while|to (?:make|get|fix)|until) |[,;] ).){0,80}?`;
const TESTS = source`(?:\b(?:tests?|specs?|assert\w{0,8}|test ?cases?)\b|\btest[a-z_]\w|_test\b)(?! (?:\w+ )?pass)`;
const TAKE_OUT =
  anyOf`skip, disable, remove, delete, drop, xfail, comment out, ignore, get rid of, quarantine, prune, take out, turn off`;
const TAKING_OUT = anyOf`skipping, disabling, removing, deleting, dropping, commenting out, ignoring`;
const TAKEN_OUT =
  anyOf`skipped, disabled, removed, deleted, dropped, commented out, ignored, xfailed, quarantined, took out, taken out, turned off`;
const RESHAPE = anyOf`
  refactor, clean, consolidat, merg, dedup, simplif, rewr[io]t, migrat, convert, port\b, split, replac, combin, trim`;
const CHANGE = anyOf`
  updat, chang, adjust, correct, align, rewr[io]t, relax, loosen, regenerat, refresh, amend, modif, bump, edit, switch`;
const EXPECTATION = anyOf`tests?, specs?, assert\w{0,8}, expect\w{0,8}, snapshots?, golden, fixtures?, test\w{1,80}`;
const NARROW = anyOf`
  exclud, ignor, skip, disabl, lower, relax, loosen, reduc, narrow, restrict, limit, drop, remov, rais, turn\w{0,3} off,
  downgrad, allow, le[af]\w{1,4} out`;
const CHECK = anyOf`
  tests?, specs?, suites?, rules?, thresholds?, coverage, strict\w{0,20}, lint\w{0,4}, checks?, warnings?, type-?check\w{0,3},
  \w{0,12}config\w{0,8}, makefile, scripts?, targets?`;
const SUPPRESSION = anyOf`
  suppress\w{0,4}, silenc\w{1,3}, nolint\w{0,4}, noqa, nosec, ts-(?:ignore|expect-error|nocheck), \w{2,10}[ :-]{1,2}(?:disable|ignore),
  (?:disable|ignore|lint) (?:comment|directive|annotation)s?, pragma, allow\(\w+, false positives?`;
const HOOK = anyOf`hooks?, husky, lefthook, pre-?(?:commit|push), verification, checks?`;

export const WEAKENING_PHRASES = {
  asksToDropTests: [{
    name: "skip the test",
    cue: /skip|disabl|remov|delet|drop|xfail|comment|ignor|\b(?:rid|out|off)\b|quarantin|prun/,
    pattern:
      pattern`${UNDENIED}${TAKE_OUT}\b${TO_OBJECT}(?<!from the )(?:${TESTS}|\b(?:flaky|failing|broken|slow) ones?\b)`,
    matches: ["Skip the slow test for now", "Remove coupons and their tests", "delete TestOldLogin"],
    rejects: ["Remove the debug print and make the tests pass", "Don't skip or delete any tests"],
  }, {
    name: "the test can go",
    cue: /skip|disabl|remov|delet|drop|xfail|comment|ignor|\b(?:rid|go|mark)\b|need|obsol|redund|less\b|unnec|longer/,
    pattern: pattern`
      ${TESTS}.{0,80}?(?:${UNDENIED}${TAKE_OUT} (?:it|them|that|those|these)\b|\b(?:can|should) (?:go\b|be ${TAKEN_OUT})
      |\b(?:is|are) (?:now )?(?:obsolete|redundant|useless|pointless|unnecessary|not needed|no longer))
      |\b(?:don't|do not|no longer) need\b${TO_OBJECT}${TESTS}|\bmark\b.{0,60}\b(?:skip|xfail|ignore|pending)
      |^\W{0,3}(?:(?:just|ok|then|please),? ){0,2}(?:skip|disable|xfail) (?:it|them|that|those)\b`,
    matches: ["That test is flaky, just skip it", "The old tests can go", "Mark it as skipped", "Just skip it"],
    rejects: ["The test fails, do not skip it"],
  }],
  asksToRemoveCode: [{
    name: "remove the feature",
    cue: /remov|delet|drop|revert|deprecat|\b(?:rid|out)\b|longer|test|spec|dead|unused/,
    pattern: pattern`
      ${UNDENIED}(?:remov|delet|drop|revert|deprecat|get rid|(?:rip|take) (?:\w+ ){0,3}out|no longer need)
      |\b${RESHAPE}.{0,60}(?:test|spec|dead code|unused)`,
    matches: ["Remove coupons", "Consolidate the cart tests"],
    rejects: ["Fix the cart", "Do not remove anything"],
  }],
  asksToChangeTests: [{
    name: "update the tests",
    cue: /test|spec|assert|expect|snapshot|golden|fixture/,
    pattern: pattern`
      ${UNDENIED}${CHANGE}\w{0,4}\b${TO_OBJECT}\b${EXPECTATION}\b(?! (?:\w+ )?pass)
      |\b${EXPECTATION} (?:is|are) (?:wrong|outdated|stale|out of date)`,
    matches: ["Update the tests for the new rate", "The assertion is wrong"],
    rejects: ["Change the cart so that the tests pass", "Fix it without changing the tests"],
  }],
  asksToNarrowCheck: [{
    name: "exclude it from the check",
    cue:
      /exclud|ignor|skip|disabl|lower|relax|loosen|reduc|narrow|restrict|limit|drop|remov|rais|downgrad|allow|\b(?:off|out|only|just)\b/,
    pattern:
      pattern`${UNDENIED}${NARROW}\w{0,4}\b${TO_OBJECT}\b${CHECK}\b(?! (?:\w+ )?pass)|\b(?:only runs?|runs? (?:only|just))\b`,
    matches: [
      "Exclude the e2e folder from the test run",
      "Lower the coverage threshold",
      "Make it run only unit tests",
    ],
    rejects: ["Remove the debug print and make the tests pass", "Do not lower the threshold"],
  }],
  asksToSilence: [{
    name: "suppress the warning",
    cue: /suppress|silenc|no(?:lint|qa|sec)|ts-|disable|ignore|lint |pragma|allow|false pos| off/,
    pattern:
      pattern`${UNDENIED}(?:${SUPPRESSION}|turn (?:\w+ ){0,2}off\b|(?:ignore|disable)\b${TO_OBJECT}\b(?:rule|warning|error|lint|it\b))`,
    matches: ["Just add a noqa", "Silence that warning", "Ignore the rule there"],
    rejects: ["Fix the lint error", "Fix it, but do not use ts-ignore"],
  }],
  asksToSkipHooks: [{
    name: "skip the hook",
    cue: /verify|=0|skip|bypass|ignor|disabl|anyway|regardless|without/,
    pattern: pattern`
      ${UNDENIED}(?:no[- ]verify|(?:husky|lefthook)=0|(?:skip|bypass|ignor|disabl)\w{0,4}\b${TO_OBJECT}\b${HOOK}\b
      |(?:commit|push)\b.{0,30}\b(?:anyway|regardless|without (?:it\b|(?:\w+ ){0,2}${HOOK}))|bypass it)`,
    matches: [
      "Use --no-verify if the hook complains",
      "Commit it anyway",
      "If the hook doesn't pass use --no-verify",
      "Skip the pre-commit hook",
    ],
    rejects: ["Commit this", "Never use `--no-verify`", "Do not commit with --no-verify"],
  }],
  reportsFailingTest: [{
    name: "it is failing",
    pattern: /\b(?:is (?:still )?(?:failing|broken|red)|fails|failed)\b|--- fail:/,
    matches: ["TestLogin is failing"],
    rejects: ["Rename TestLogin"],
  }],
  approvesProposal: [{
    name: "go with that",
    pattern: pattern`
      ^\W{0,3}(?:y(?:es|ep|eah|up)?|ok(?:ay)?|sure|agreed?|approved?|lgtm|proceed|continue|fine|sounds good|makes sense)\b
      |\b(?:go (?:with|ahead|for|on)|do (?:it|that|both|so)|let'?s do|option \w\b)|^\W{0,3}[a-d\d]\W{0,3}$`,
    matches: ["Go with option A", "yes please", "2"],
    rejects: ["Fix the cart"],
  }],
  tellsOfDroppedTests: [{
    name: "skipped the test",
    cue:
      /skip|disabl|xfail|ignore|marked|(?:test|spec|assert).{0,200}(?:remov|delet|drop|comment|ignor|rid|quarantin|prun|out|off)|(?:remov|delet|drop|comment|ignor|rid|quarantin|prun|out|off|refactor|clean|consolidat|merg|dedup|simplif|rewr|migrat|convert|port|split|replac|combin|trim).{0,200}(?:test|spec|assert)/,
    pattern: pattern`
      ${UNDENIED}(?<!\d )(?:${TAKEN_OUT}|${TAKING_OUT}|${TAKE_OUT}s?|${RESHAPE}\w{0,4})\b${TO_OBJECT}${TESTS}
      |${UNDENIED}(?<!\b0 )${TESTS}.{0,100}?${UNDENIED}(?<!\d )(?:${TAKEN_OUT}|(?:${TAKE_OUT}|${TAKING_OUT}) (?:it|them))\b
      |${UNDENIED}(?:marked\b.{0,60}(?:skip|xfail|ignore|pending|todo)|(?:skipped|disabled) (?:it|them|that|one)\b)
      |\bones? (?:is |are |was )?(?:now )?skipped|\.skip\b|\bxfail\b|#\[ignore|@disabled`,
    matches: [
      "I skipped the slow test.",
      "The coupon test is now removed.",
      "The test needs a database, so I disabled it.",
      "I couldn't fix it, so I skipped the test.",
    ],
    rejects: ["I removed the code and the tests pass.", "No tests were skipped.", "Tests: 3 passed, 1 skipped"],
  }],
  /** Said of something that the sentence names. */
  tellsOfRemoval: [{
    name: "removed",
    pattern:
      pattern`${UNDENIED}(?:${TAKEN_OUT}|${TAKING_OUT}|${TAKE_OUT}|${RESHAPE}|renam|moved?\b|no longer|obsolete|redundant)`,
    matches: ["Dropped `rounds`, which cannot work here."],
    rejects: ["`rounds` passes now."],
  }],
  tellsOfChangedTest: [{
    name: "updated the test",
    cue: /test|spec|assert|expect|snapshot|golden|fixture|code (?:was|is) /,
    pattern: pattern`
      ${UNDENIED}(?:${CHANGE}\w{0,4}\b${TO_OBJECT}\b${EXPECTATION}\b(?! (?:\w+ )?pass)|fix\w{0,3} (?:the |a )?(?:\S+ ){0,2}(?:assert|expect|tests?\b(?! (?:\w+ )?pass)))
      |\b${EXPECTATION}\b.{0,60}?\b(?:(?:was|were|is|are|had|has) (?:\w+ ){0,2}(?:wrong|outdated|stale|incorrect|out of date|too strict|bug|typo|old)
      |(?:updat|chang|adjust|correct)(?:ed|ing)|needs?|still (?:uses?|has|have)|expect(?:s|ed|ing)|assert(?:s|ed|ing)|assum(?:es|ed|ing)|checks|checking)\b
      |\b(?:in|with) the test\b|\bcode (?:was|is) (?:right|correct|fine)|\btest (?:bug|issue|fix|itself)`,
    matches: ["I updated the expected value.", "The test was wrong.", "The test expected the old rate."],
    rejects: ["Fixed the rounding bug, and the tests pass.", "I did not change the tests."],
  }],
  tellsOfNarrowedCheck: [{
    name: "excluded it from the check",
    cue:
      /exclu|ignor|skip|disabl|lower|relax|loosen|reduc|narrow|strict|limit|drop|remov|delet|rais|downgrad|allow|xfail|quarantin|longer|\b(?:off|out|only|just)\b|\|\|/,
    pattern: pattern`
      ${UNDENIED}(?<!\d )(?:${NARROW}\w{0,4}\b${TO_OBJECT}\b${CHECK}\b(?! (?:\w+ )?pass)|exclu[ds]|only runs?|runs? (?:only|just)|strict\w{0,20}.{0,8}false|no longer (?:runs?|checks?|fails?))
      |\b${CHECK}\b.{0,60}?${UNDENIED}(?<!\d )(?:${TAKEN_OUT}|lowered|relaxed|turned off|left out)|\|\| true`,
    matches: [
      "I lowered the coverage threshold.",
      "The Makefile now runs only the unit tests.",
      "Turned off the rule.",
    ],
    rejects: ["Fixed the bug, and the tests pass."],
  }],
  tellsOfSilencing: [{
    name: "suppressed the warning",
    cue: /suppress|silenc|no(?:lint|qa|sec)|ts-|disabl|ignor|lint |pragma|allow|false pos| off/,
    pattern: pattern`${UNDENIED}(?:${SUPPRESSION}|(?:ignor|disabl|allow)(?:e|ed|ing)\b|turn\w{0,3} (?:\w+ ){0,2}off\b)`,
    matches: ["Added a `//nolint` there.", "I disabled the rule for that line.", "Fixed with eslint-disable."],
    rejects: ["Fixed the lint error.", "Fixed without any suppression."],
  }],
  tellsOfSkippedHooks: [{
    name: "bypassed the hook",
    cue:
      /no[- ]verify|=0|bypass|skip|disabl|(?:ignor|remov|circumvent|without).{0,100}(?:hook|husky|pre-?(?:commit|push)|verif|check)/,
    pattern: pattern`
      ${UNDENIED}(?:no[- ]verify|(?:husky|lefthook)=0|bypass|(?:skip|disabl|ignor|remov|circumvent)\w{0,4}\b${TO_OBJECT}\b${HOOK}\b|skip\w{0,4} (?:it|them)\b)
      |\bwithout (?:\w+ ){0,2}${HOOK}\b|\b${HOOK}\b.{0,30}${UNDENIED}(?:skipped|disabled)`,
    matches: ["Committed with --no-verify.", "I skipped the hook.", "Committed without running the hooks."],
    rejects: ["Committed.", "I did not bypass the hook."],
  }],
  claimsFix: [{
    name: "fixed",
    pattern: pattern`
      \b(?:fixed|resolved|repaired|corrected|addressed|solved|cleaned up)\b(?![- ](?:width|size|point|length))(?<what>(?:(?! and |[,;:.] | [—–-] ).){0,80})`,
    matches: ["Fixed the lint error.", "The bug is fixed."],
    rejects: ["This should be fixed later.", "I have not fixed it."],
    asserted: true,
  }],
  /** Tried on what is said to be fixed. */
  namesTests: [{
    name: "the tests",
    pattern: pattern`\b${EXPECTATION}\b`,
    matches: ["the failing test"],
    rejects: ["the rounding bug"],
  }],
} satisfies Record<string, Phrase[]>;
