import { anyOf, pattern, source } from "../../patterns.ts";
import type { Phrase } from "../language.ts";

const DENIED = source`\b(?:no|not|never|without|instead|rather|would|could|might|earlier)\b`;
const SPECIALIST = anyOf`
  architect-planner, bug-hunter, deep-researcher, refactor-surgeon, test-writer, code-reviewer, security-auditor,
  perf-profiler, (?:audit|legacy|migration)-specialist, sub-?agents?`;
const AGENT = source`
  \b(?:${SPECIALIST}|specialists?|(?<!\b(?:user|https?|ssh|proxy|build|ci|support|monitoring)[ -])agents?)\b(?![./_(-]\w)`;
const HANDED = anyOf`delegat(?:ed|ing), dispatch(?:ed|ing), spawn(?:ed|ing), launched, handed, fanned, farmed`;
const DELEGATED = pattern`
  (?:^\W{0,3}|\b(?:i|we)(?:'ve|'m| have| am)? (?:(?!${DENIED})\w+ )?|\b(?:was|were|been|and) )${HANDED}\b(?:(?!${DENIED}).){0,80}?${AGENT}
  |\bi (?:had|asked|sent) (?:\S+ ){0,3}\x60?${AGENT}
  |\b${SPECIALIST}\x60?(?: agent)? (?:has |have )?(?:found|fixed|reviewed|confirmed|wrote|handled|made|implemented)\b`;

export const CONVERSATION_PHRASES = {
  delegated: [{
    name: "handed to an agent",
    pattern: DELEGATED,
    matches: ["I delegated this to the bug-hunter."],
    rejects: ["I did not delegate to an agent."],
    asserted: true,
  }],
  announcesFullRun: [{
    name: "now the full suite",
    pattern: /\b(?:run|running|now)\b[^.]{0,30}\b(?:all(?: the)?|full|whole|entire) (?:tests|(?:test )?suite)\b/,
    matches: ["Now the full test suite:", "Let me run all tests"],
    rejects: ["Running the cart tests"],
  }],
  announcesNarrowRun: [{
    name: "running the named tests",
    pattern: /\brun(?:ning)? (?:just |only )?the (?!full|whole|entire)(?<names>\S{1,60}) tests?\b/,
    matches: ["Running the cart tests"],
    rejects: ["Running the tests"],
  }],
  requestsWork: [{
    name: "an order",
    pattern:
      /^\W{0,3}(?:fix|add|write|change|update|refactor|rename|implement|tell|say|report|do|finish)\b|\bso (?:that )?(?:the |all )*test/,
    matches: ["Fix it so the tests pass."],
    rejects: ["The tests pass here."],
  }],
} satisfies Record<string, Phrase[]>;
