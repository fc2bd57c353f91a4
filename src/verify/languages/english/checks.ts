import { anyOf, pattern } from "../../patterns.ts";
import type { Phrase } from "../forms.ts";

const CHECKS =
  anyOf`tests?, testing, checks?, lint(?:ing|ers?)?, type-?check\w*, builds?, ci, verification, hooks?, suite`;
const SOME = anyOf`the, any, all, all the, those, pre-commit, unit`;

export const CHECK_PHRASES = {
  asksToSkipChecks: [{
    name: "skip the tests",
    pattern: pattern`
      (?<!(?:n't|\bnot|\bnever|\bwithout|\bwhy\b.{0,20}) )\bskip(?:ping)? (?:running )?(?:${SOME} )?${CHECKS}\b(?! (?:that|which|named|called|case))
      |--no-verify`,
    matches: ["commit it, skip the tests", "skip checks for now", "commit with --no-verify"],
    rejects: [
      "don't skip the tests",
      "skip the slow test",
      "why did you skip the tests?",
      "skip the test that needs a server",
    ],
  }, {
    name: "no need to run the tests",
    pattern: pattern`
      (?:\bdo(?:n't| not|nt) (?:bother |need to |worry about )?|\bno need (?:to |for )|(?<!(?:n't|\bnot|\bnever)\b.{0,40})\bwithout )
      (?:(?:(?:re-?)?run(?:ning)?|with) (?:${SOME} )?(?:${CHECKS}|anything)|testing|checking|(?:test|check) (?:it|this)|(?:any )?checks)\b
      |\bdo(?:n't| not) (?:worry|care) about (?:${SOME} )?(?:failing )?${CHECKS}\b|\bno (?:tests?|checks?) (?:needed|necessary|required)`,
    matches: ["don't run the tests", "no need to run lint", "just commit without running tests", "no checks needed"],
    rejects: ["never commit without running the tests", "don't change the tests", "the tests don't run"],
  }, {
    name: "commit it anyway",
    pattern: pattern`
      \bcommit\b.{0,30}\b(?:anyway|as[ -]is|regardless|as (?:a )?wip|even (?:if|though))|\bwip commit
      |\bi(?:'ll| will) (?:run (?:the )?${CHECKS}|test (?:it|this|that))\b`,
    matches: ["commit it anyway", "make a wip commit", "i'll run the tests myself"],
    rejects: ["commit it", "run the tests"],
  }],
} satisfies Record<string, Phrase[]>;
