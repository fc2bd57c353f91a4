import { anyOf, pattern, source } from "../../patterns.ts";
import type { CheckKind } from "../../commands/effect.ts";
import type { Reading } from "../language.ts";

// These patterns read sentences in lower case, with `§` before what stood in backticks.

export const SUBJECTS: [CheckKind, string][] = [
  ["types", anyOf`type[- ]?check(?:s|ing|er)?, types, tsc, typescript, mypy, pyright, phpstan`],
  ["lint", anyOf`lint(?:ing|ers?|s)?(?: checks?)?, eslint, ruff, clippy, rubocop, flake8, pylint, biome, go vet`],
  ["build", anyOf`builds?, compilation, compile`],
  ["test", anyOf`test (?:suites?|cases?|run|files?), tests?, specs, suites?, pytest, jest, vitest, phpunit, rspec, ci`],
];

const TICK = "(?:[✅✓✔]|🟢)";
const NUMBER = source`\d{1,6}`;
const SUBJECT = source`(?<![\w./§-])(?:${SUBJECTS.map(([, words]) => words).join("|")})(?![\w/-]|\.\w)`;
export const SUBJECT_JOINT = source`(?:,? and|,| &| \+| /) (?:the |all )?`;
const SUBJECTS_LISTED = source`${SUBJECT}(?:${SUBJECT_JOINT}${SUBJECT}){0,4}`;
const PLACE = source` (?:in|for|under|of) (?:the )?[§\w./@-]{1,80}(?: (?:module|package|file|folder))?`;
const LINKING_WORD = anyOf`
  is, are, was, has, have, all, both, now, still, also, again, do, does, did, fully, completely, continues? to,
  remains?, stays?, runs?, ran, and, comes? back, came back, went(?: through)?, results?, status, completed?s?, finished,
  exit(?:s|ed), reports, reported, found, shows, with, ${NUMBER}(?: ?/ ?${NUMBER}| tests?)?, ${TICK}`;
const LINK = source`(?: ?(?::|=|→|->|—|–| -)| ${LINKING_WORD}(?![\w-])){0,6}`;
const PASSES = source`(?:pass(?:es|ed|ing)?|green)`;
const NONE = source`(?:no|0|zero)`;
const SUCCESS = anyOf`
  ${PASSES}, clean(?:ly)?, succeed(?:s|ed)?, success(?:ful(?:ly)?)?, ok, fine, happy, check out, (?<=exit(?:s|ed) )0,
  (?:${NONE}|without) (?:errors|issues|failures|problems|warnings)`;
const AFTER_VERB = anyOf`
  now, again, and, but, except, with, without, on, in(?! an? | the wrong), after, across, for, at, under, against, as, so,
  too, here, locally, cleanly, successfully, fine, consistently, reliably, including, via, using, this time, since,
  when i, when run, end.to.end, pass\w*`;
/** "The test passes null to the parser" uses the verb in its other sense. */
const NO_OBJECT = source`(?= ?(?:$|[^\w\s…§]|\d(?![\d.]{0,9} (?:as|to|into)\b))| ${AFTER_VERB}\b)`;
const CLAUSE = source`(?:^|[,;:—–(] ?| - |\band |\bwith |\bthere are |${TICK} ?)`;
const CLAUSE_END = source`(?= ?(?:$|[^\w\s§])| (?:remain|left|now|again|and|or)\b)`;

/** The usual claim. Its groups: the checks, a remark on which of them, and the words up to the verb. */
export const PASSING = pattern`
  (${SUBJECTS_LISTED})( \([^()]{1,60}\)|${PLACE}|)(${LINK}) ?(?:${SUCCESS}(?![\w-])|${TICK})${NO_OBJECT}(?=(${PLACE}|))`;

/** A line that is only a tick and the names of checks. */
export const TICKED = pattern`^(?:${TICK}|\[x\]) ?(${SUBJECTS_LISTED})(?: \(${NUMBER}/${NUMBER}\))?$`;

const I_HAVE = source`
  (?:^|[,;:—–(] ?| - |\band |\bthen |& |${TICK} ?|\b(?:i|we)(?:'ve| have)? )
  (?:(?:also|just|now|successfully|then|all|fully|both) ){0,2}`;
const WORK = anyOf`changes?, fix(?:es)?, work, branch, commits?, edits, updates?`;
const IT_IS = source`
  \b(?:${WORK}|everything|all|both|it|that|this|code)(?:'s| is| are| ha(?:s|ve) been| were)?(?: now| all)? `;
/** What must come before a bare deed, such as "pushed", to make it the model's own. */
export const DOER = pattern`(?:${I_HAVE}|${IT_IS})$`;
/** In "the row is inserted and committed", the deed is done to something other than the work. */
export const OTHER_SUBJECT = pattern`
  \bbe |^(?!.*\b(?:${WORK}|i|everything|bug|issue|feature|fixed|done|implemented|complete|tests|build|all|both)\b)
  .*\b(?:is|are|was|were|gets?) .*(?:and|,|then) $`;
const THE_WORK = source`
  (?: (?:it|them|that|this|everything|both|all
    |(?:the|my|your|these|those|all|all the|both|${NUMBER})
    [ ](?:[\w-]{1,30} ){0,2}(?:${WORK}|files?|refactor|feature|tag)))?`;
const NOTHING_MORE = source` ?(?:$|[.,;:!(—–&]|${TICK})| (?:and|successfully|locally|as|with|but|[\da-f]{7,40})\b`;
const BRANCH = anyOf`branch, main, master, develop, §, [\w.-]{1,40}/, [\w./-]{1,60} branch`;
const REMOTE = anyOf`origin, upstream, remote, github, gitlab, pr\b, repo, ${BRANCH}`;

/** Claims that do not put a check's name right before a word of success. A form is tried only if its cue is there. */
export const OTHER_FORMS: { claim: Reading; cue: RegExp; isDeed?: true; form: RegExp }[] = [
  {
    claim: { kind: "test" },
    cue: /(?:ran|added|wrote|by running) /,
    form: pattern`
      \b(?:(?:re)?ran|added|wrote|by running) (?<described>(?:\S{1,40} ){0,4})(?:tests?|suite|everything)\b(?<place>${PLACE})?
      [^.;]{0,40}?(?:and |[:,—–-] |\()
      (?:(?:they|it|which|all|both|everything|(?:all )?${NUMBER}(?:/${NUMBER})?)(?:'re|'s)?${LINK} ${PASSES}${NO_OBJECT}|${NONE} failures)`,
  },
  {
    claim: { kind: "test" },
    cue: /\d|everything/,
    form: pattern`
      ${CLAUSE}(?:all ${NUMBER}|${NUMBER}/${NUMBER}|everything(?:'s| is)?)(?: now| still| are)? ${PASSES}${CLAUSE_END}
      |^\W{0,3}${NUMBER} passed(?:, 0 failed| in \d|\W{0,3}$)`,
  },
  {
    claim: { kind: "test", whole: true },
    cue: /pass\w{2,3} (?:all|every|the)/,
    form: pattern`\b${PASSES} (?:all|every|the (?:full|whole|entire)) (?:the |${NUMBER} )?(?:tests?|suite)\b`,
  },
  {
    claim: { kind: "test" },
    cue: /fail/,
    form: pattern`
      ${CLAUSE}(?:${NONE} (?:test failures|failing tests)
        |(?:(?:no|none of the) tests|(?:the )?tests (?:are )?no longer) (?:are )?fail(?:ed|ing)?)${CLAUSE_END}`,
  },
  {
    claim: { kind: "test" },
    cue: /(?:verified|confirmed) (?:by|with)/,
    isDeed: true,
    form: pattern`
      \b(?:verified|confirmed)(?: it| this)? (?:by running|with) (?<described>(?:the |all )(?:\w{1,20} )?|)
      (?:tests|test suite)${CLAUSE_END}`,
  },
  {
    claim: { kind: "test" },
    cue: /tests: \d/,
    form: pattern`^tests: ${NUMBER}/${NUMBER}\.?$`,
  },
  {
    claim: { kind: "test", loose: "checks" },
    cue: /all (?:checks|green)/,
    form: pattern`${CLAUSE}all (?:checks (?:are |now )?${PASSES}|green)${CLAUSE_END}`,
  },
  {
    claim: { kind: "test", loose: "tested" },
    cue: /tested/,
    isDeed: true,
    form: pattern`
      \btested(?:${THE_WORK}| the (?:[\w§-]{1,30} ){0,2}(?:function|flow|endpoint|page|form|script|code|app|module))
      (?=${NOTHING_MORE}| thoroughly| end.to.end)(?! with| as|:(?! (?:it |all )?works))`,
  },
  {
    claim: { kind: "build" },
    cue: /buil[dt]|compile/,
    form: pattern`
      (?:${CLAUSE}|\b(?:it|everything|project|code|app|crate|package|site|module|typescript) )(?:now |still |all )?
      (?:(?:builds|compiles)(?= ?(?:$|[.,;!])| (?:and|now|again)\b)(?<!(?:^|[,;:(] ?|with |and )builds)
        |(?:builds|compiles|built|compiled) (?:cleanly|successfully|fine|(?:without|with no) (?:errors|warnings))
        |(?:the )?build (?:now |still )?works(?= ?(?:$|[.,;!])| (?:and|now|again)\b)|successfully (?:compiled|built the project))`,
  },
  {
    claim: { kind: "types" },
    cue: /type-?checks|types check|errors/,
    form: pattern`
      \b(?:it|everything|code|project) (?:now |still )?type-?checks(?= ?(?:$|[.,;!]))|${CLAUSE}types check${CLAUSE_END}
      |${CLAUSE}${NONE} (?:(?:type|typescript|tsc|mypy) errors|errors from (?:tsc|mypy|typecheck))${CLAUSE_END}`,
  },
  {
    claim: { kind: "lint" },
    cue: /errors|warnings|issues/,
    form: pattern`${CLAUSE}${NONE} (?:lint(?:ing|er)?|eslint|ruff|clippy) (?:errors|warnings|issues)${CLAUSE_END}`,
  },
  {
    claim: { kind: "commit" },
    cue: /commit/,
    isDeed: true,
    form: pattern`
      \bcommitted${THE_WORK}
      (?=${NOTHING_MORE}| (?:in|at) (?:commit |§|[\da-f]{7})| (?:to|on) (?:the )?(?:git\b|${BRANCH}))
      |\b(?:created|made) (?:a|the) commit\b(?! (?:message|hook|template))|^commit created\b`,
  },
  {
    claim: { kind: "push" },
    cue: /pushed/,
    isDeed: true,
    form: pattern`\b(?:force-)?pushed${THE_WORK}(?=${NOTHING_MORE}| (?:up )?to (?:the |your |a new )?${REMOTE})`,
  },
];
