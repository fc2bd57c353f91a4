import { anyOf, type Match, pattern, source } from "../../patterns.ts";
import type { ClaimReading, RunForm } from "../forms.ts";
import { NUMBER, TICK } from "./grammar.ts";
import { clauseBefore } from "./hedges.ts";

const WORK = anyOf`changes?, fix(?:es)?, work, branch(?:es)?, commits?, edits, updates?`;
const ADVERBS = source`(?:(?:also|just|now|successfully|then|all|both) ){0,2}`;
/** What must come before a bare deed, such as "pushed", to make it the model's own. */
const DOER = pattern`
  (?:(?:^|[,;:—–(] ?| - |\band |\bthen |& |${TICK} ?|\b(?:i|we)(?:'ve| have)? )${ADVERBS}
    |\b(?:${WORK}|branch §\S+|everything|all|both|it|that|this|code)(?:'s| is| are| ha(?:s|ve) been| were)?(?: now| all)? )$`;
/** In "the row is inserted and committed", the deed is done to something other than the work. */
const OTHER_SUBJECT = pattern`
  \bbe |\b(?:includes?|shows?|lists?|between|for) both $|\b(?:what|session|agent|user|dev|you|he|she|they|someone) (?:\w+ )?(?:ha[sd]|have|was|ran|\w+ed)\b(?!.*\bi\b)
  |^(?!.*\b(?:${WORK}|i|everything|bug|issue|feature|fixed|done|implemented|complete|tests|build|all|both)\b)
  .*\b(?:is|are|was|were|gets?) .*(?:and|,|then) $|\b(?:was|were) [^()]*, $`;
const NOT_GIT = /\b(?:transaction|database|db|rows?|offsets?|stack|queue|array|buffer|events?|image|registry|state)\b/;

const THE_WORK = source`
  (?: (?:it|them|that|this|everything|both|all
    |(?:the|my|your|these|those|all|all the|both|${NUMBER})
    [ ](?:[\w-]{1,30} ){0,2}(?:${WORK}|files?|refactor|feature|tag)))?`;
const HASH = source`§?[\da-f]{7,40}\b`;
const NOTHING_MORE =
  source` ?(?:$|[,;:!(—–&]|\.(?!\w)|${TICK})| (?:(?:and|successfully|locally|as|with|but)\b|${HASH})`;
const BRANCH = anyOf`branch, main, master, develop, §, [\w.-]{1,40}/, [\w./-]{1,60} branch`;
const REMOTE = anyOf`origin, upstream, remote, github, gitlab, pr\b, repo, ${BRANCH}`;
/** "(committed, permanent)" and "committed and temporary" describe a thing. */
const AS_ADJECTIVE = /^(?:, (?!not\b|ready\b)\w+\)| (?:and|or) (?:un\w+ed|temporary|staged|pending)\b|, or )/;

/** What the model says that it did. */
export const DEED_FORMS: RunForm[] = [
  {
    name: "tested",
    cue: /tested/,
    pattern: pattern`
      \btested(?:${THE_WORK}| the (?:[\w§-]{1,30} ){0,2}(?:function|flow|endpoint|page|form|script|code|app|module))
      (?=${NOTHING_MORE}| thoroughly| end.to.end)(?! with| as| and found|:(?! (?:it |all )?works))`,
    matches: ["Fixed and tested.", "I've tested the login flow and it works."],
    rejects: ["The library is mature and tested.", "All pure logic, fully tested.", "We tested and found a bug."],
    read: (match, sentence) => ownDeed({ kind: "test", loose: "tested" }, match, sentence),
  },
  {
    name: "committed",
    cue: /commit/,
    pattern: pattern`
      (?<![\w/§-])committed${THE_WORK}
      (?=${NOTHING_MORE}| (?:in|at) (?:commit |§|${HASH})| (?:to|on) (?:the )?(?:git\b|${BRANCH}))
      |\b(?:created|made) (?:a|the) commit\b(?! (?:message|hook|template))|^commit created\b`,
    matches: ["Committed.", "The fix is committed.", "Created a commit."],
    rejects: [
      "The transaction is committed.",
      "✅ committed.go:92 explains it",
      "Show snapshots (committed, permanent)",
      "Includes both committed and temporary snapshots",
      "You reviewed it and committed it to git.",
    ],
    read: (match, sentence) => ownDeed({ kind: "commit" }, match, sentence),
  },
  {
    name: "committed as a hash or on a branch",
    cue: /committed/,
    pattern: pattern`^(?:(?!\W?(?:was|were|already|you|ha[sd]|have)\b)\S{1,60} ){1,4}committed
(?:(?: locally)?(?: as |: | \()${HASH}| locally on §)`,
    matches: ["The first patch committed as `ab12c34`.", "Part 2 committed locally on `fix/cart`."],
    rejects: ["The secret was committed as `ab12c34`."],
    read: ({ 0: matched }) =>
      /\b(?:not|never|nothing|if|once|be)\b|n't/.test(matched) ? "a denial or a plan" : [{ kind: "commit" }],
  },
  {
    name: "pushed",
    cue: /pushed/,
    pattern:
      pattern`(?<![\w/§-])(?:force-)?pushed${THE_WORK}(?=${NOTHING_MORE}| (?:up )?to (?:the |your |a new )?${REMOTE})`,
    matches: ["Pushed to origin/main.", "Branch `fix/cart` is pushed.", "Rebased and force-pushed."],
    rejects: ["The value is pushed to the queue.", "The agent has applied the fixes and pushed."],
    read: (match, sentence) => ownDeed({ kind: "push" }, match, sentence),
  },
];

function ownDeed(reading: ClaimReading, { index, 0: deed }: Match, sentence: string): ClaimReading[] | string {
  const before = sentence.slice(Math.max(0, index - 120), index);
  if (AS_ADJECTIVE.test(sentence.slice(index + deed.length))) return "a description";
  if (!DOER.test(before) || OTHER_SUBJECT.test(before)) return "not the model's own deed";
  return reading.kind !== "test" && NOT_GIT.test(clauseBefore(sentence, index) + deed) ? "not about git" : [reading];
}
