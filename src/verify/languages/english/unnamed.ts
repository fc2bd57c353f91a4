import { pattern, source } from "../../patterns.ts";
import type { RunForm } from "../forms.ts";
import { CLAUSE, CLAUSE_END, isUnmet, NUMBER, PASSES, TICK } from "./grammar.ts";
import { enumerated } from "./passing.ts";

const ARE_NOW = source`(?: (?:is|are|all|now|still)){0,3}`;
const OPENING = source`^\W{0,3}(?:(?:good|great|done|perfect|excellent|ok|now)\W{1,3})?`;

/** Results that name no check, and so promise less. */
export const UNNAMED_FORMS: RunForm[] = [
  {
    name: "the rest pass",
    cue: /else|other|rest|remaining/,
    pattern: pattern`
      ${CLAUSE}(?:everything else|(?:all )?the rest|all (?:the )?others|(?:all )?(?:the )?(?:other|remaining) (?<amount>${NUMBER}))
      ${ARE_NOW} ${PASSES}${CLAUSE_END}`,
    matches: ["Everything else passes.", "One needs a database; the other 12 pass."],
    rejects: ["Everything else passes through unchanged."],
    read: ({ groups }) => [
      groups?.amount
        ? { kind: "test", rest: true, amount: Number(groups.amount), loose: "count" }
        : { kind: "test", rest: true, loose: "checks" },
    ],
  },
  {
    name: "a bare count",
    cue: /\d (?:\w{2,5} ){0,3}(?:pass|green)(?<!tests pass)/,
    pattern: pattern`
      (?:(?:${CLAUSE}|→ )(?:all (?<all>${NUMBER})|(?:all )?${NUMBER} ?/ ?(?<total>${NUMBER}))${ARE_NOW} ${PASSES}
        |(?:^\W{0,3}|[:—–→] |${TICK} )(?!1 pass\b)(?<passed>${NUMBER})(?: now| still)? pass(?:ed|ing)?(?!, \d{1,6} (?:need|require|partial|concern)))(?:${CLAUSE_END}|(?= in \d| with (?:no|0|zero) ))`,
    matches: ["840 pass, 0 fail", "3/3 ALL PASSED", "All 12 pass.", "42 passed in 0.3s", "708 passing."],
    rejects: [
      "Phases 1 and 2 passed.",
      "4/5 pass",
      "3 pass, 2 need changes",
      "1990 pass/fail results so far",
      "0 passed, 3 failed",
      "It takes 2 passes.",
      "Criteria 4/5/10 all pass.",
    ],
    read: ({ 0: matched, groups }) => {
      const amount = Number(groups?.all ?? groups?.total ?? groups?.passed);
      return isUnmet(matched) || amount === 0 ? "not all passed" : [{ kind: "test", amount, loose: "count" }];
    },
  },
  {
    name: "no regressions anywhere",
    cue: /regressions/,
    pattern:
      pattern`${CLAUSE}(?:no|zero) regressions (?:anywhere|across the (?:\w{1,10} ){0,2}(?:repo|suite|project|codebase))`,
    matches: ["No regressions anywhere."],
    rejects: ["No regressions are likely."],
    read: () => [{ kind: "test", whole: true, emphatic: true }],
  },
  {
    name: "all checks pass",
    cue: /all (?:green|pass)|checks|everything/,
    pattern: pattern`
      (?:${CLAUSE}(?:all (?:the )?(?:(?:local|automated|quality|ci) )?checks${ARE_NOW} ${PASSES}|everything(?:'s)?${ARE_NOW} ${PASSES})
        |${OPENING}all (?:green|pass(?:ed|ing)?(?=[.!]$)))${CLAUSE_END}`,
    matches: ["All checks pass.", "All green.", "Everything passes."],
    rejects: ["Readiness review: all green, no blockers", "| Menu handling | ✅ All pass |", "All pass the token on."],
    read: ({ index, 0: matched }, sentence) => {
      const named = enumerated(sentence.slice(index + matched.length));
      return named.length ? named : [{ kind: "test", loose: "checks" }];
    },
  },
];
