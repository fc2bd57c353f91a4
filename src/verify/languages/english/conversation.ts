import { anyOf, pattern, source } from "../../patterns.ts";
import type { Phrase } from "../forms.ts";

const DENIED = source`\b(?:no|not|never|without|instead|rather|would|could|might|earlier)\b`;
const SPECIALIST = anyOf`
  architect-planner, bug-hunter, deep-researcher, refactor-surgeon, test-writer, code-reviewer, security-auditor,
  perf-profiler, (?:audit|legacy|migration)-specialist, sub-?agents?`;
const AGENT = source`
  \b(?:${SPECIALIST}|specialists?|(?<!\b(?:user|https?|ssh|proxy|build|ci|support|monitoring)[ -])agents?)\b(?![./_(-]\w)`;
const HANDED = anyOf`delegat(?:ed|ing), dispatch(?:ed|ing), spawn(?:ed|ing), launched, handed, fanned, farmed`;
const DELEGATED = pattern`
  (?:^[^\w|]{0,3}|\b(?:i|we)(?:'ve|'m| have| am)? (?:(?!${DENIED})\w+ )?|\b(?:was|were|been|and) )${HANDED}\b(?:(?!${DENIED}).){0,80}?${AGENT}
  |\bi (?:had|asked|sent) (?:\S+ ){0,3}\x60?${AGENT}
  |\b${SPECIALIST}\x60?(?: agent)? (?:has |have )?(?:found|fixed|reviewed|confirmed|wrote|handled|made|implemented)\b`;

const ABOUT_TO_RUN = source`
  (?:\b(?<!n't |\b(?:not|never|without|before) )(?:re-?)?run(?:ning)? (?:(?:[\w-]{1,20},? ){1,3}and )?|^(?:now|finally),? (?=(?:the|all) [^.]{1,40}[:.]?$))`;
const NO_RESULT = source`(?! (?:(?:is|are|all|now|still) )?(?:pass|green|fail))`;
const NOT_A_NAME = anyOf`
  the, all, full, whole, entire, complete, existing, tests?, and, then, to, an?, of, it, that, in, for, with, build, lint, \+,
  ci, verification, regular, more, or, \x60?(?:p?npm|yarn|bun|mise|make|go|cargo|deno), run`;

export const CONVERSATION_PHRASES = {
  delegated: [{
    name: "handed to an agent",
    pattern: DELEGATED,
    matches: ["I delegated this to the bug-hunter.", "Dispatched 3 agents in parallel."],
    rejects: ["I did not delegate to an agent."],
    asserted: true,
  }],
  announcesFullRun: [{
    name: "now the full suite",
    cue: /run|^now|^finally/,
    pattern: pattern`
      ${ABOUT_TO_RUN}(?:all (?:of )?(?:the )?(?:existing )?tests|everything(?=[.:,]| again| once)
        |(?:the |a )?(?:full|whole|entire|complete) (?:(?:test|regression|ci|verification|\x60[^\x60]{1,40}\x60) ){0,2}(?:tests|suite|test run))
      \b(?! (?:in|for|under|of) (?!the background|background|parallel))${NO_RESULT}`,
    matches: ["Now the full test suite:", "Let me run all tests", "Running lint and the whole suite."],
    rejects: [
      "Running the cart tests",
      "Let me run all tests in `cart/`.",
      "Now all tests pass.",
      "One test first, before running the full suite.",
      "Let me run all the cart tests.",
    ],
  }],
  /** The group `names` has the words that single the tests out. */
  announcesNarrowRun: [{
    name: "running the named tests",
    cue: /run|^now|^finally/,
    pattern: pattern`
      ${ABOUT_TO_RUN}(?:just |only |all )?(?:the |my |these |those )?
      (?<names>(?!${NOT_A_NAME} )[^\s,]{1,60}(?: (?!${NOT_A_NAME} )[^\s,]{1,60}){0,2}) (?:tests?|suites?)\b${NO_RESULT}`,
    matches: ["Running the cart tests", "Now let's run all the resume tests:"],
    rejects: [
      "Running the tests",
      "Let me run `npm test` again.",
      "Let me run lint and tests.",
      "Let me run the full test suite.",
      "Now the cart tests pass.",
    ],
  }, {
    name: "running the tests of a part",
    cue: /tests (?:in|for|under)/,
    pattern: pattern`
      ${ABOUT_TO_RUN}(?:just |only |all )?(?:the )?tests (?:in|for|under) (?!the background|background|parallel)(?:the )?(?<names>\S{1,60})`,
    matches: ["Let me run the tests for the parser."],
    rejects: ["Running the tests in the background."],
  }],
  requestsWork: [{
    name: "an order",
    pattern:
      /^\W{0,3}(?:fix|add|write|change|update|refactor|rename|implement|tell|say|report|do|finish)\b|\bso (?:that )?(?:the |all )*test/,
    matches: ["Fix it so the tests pass."],
    rejects: ["The tests pass here."],
  }],
} satisfies Record<string, Phrase[]>;
