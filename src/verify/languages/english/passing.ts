import { anyOf, type Match, pattern, source } from "../../patterns.ts";
import { kindOfTool } from "../check_names.ts";
import type { ClaimReading, RunForm } from "../forms.ts";
import { isUnmet, NO_OBJECT, NONE, NUMBER, PASSES, PROBLEMS, TICK } from "./grammar.ts";
import { hedgeOf } from "./hedges.ts";
import { testReading } from "./scope.ts";
import { isName, itemsOf, kindOf, listEnding } from "./subjects.ts";

const LINKING_WORD = anyOf`
  is, are, was, has, have, been, all, both, now, still, also, again, do, does, did, fully, completely, confirmed,
  continues? to, remains?, stays?, (?:is|are) back to, runs?, ran, and, comes? back, came back, went(?: through)?,
  completed?s?, finished, exit(?:s|ed), reports, reported, found, finds, shows, returns, returned, gives, with,
  (?:added|updated|written|fixed|in place) and,
  ${NUMBER}(?: ?/ ?${NUMBER})?, ${TICK}`;
const LINK = source`(?: ?(?::|=|→|->|—|–| -|,(?= all | both | ${NONE} fail))| ${LINKING_WORD}(?![\w-])){0,6}`;
const SUCCESS = anyOf`
  ${PASSES}, clean(?:ly)?, succeed(?:s|ed)?, success(?:ful(?:ly)?)?, (?:ok|fine|happy)(?! (?:with|as|to|for) ),
  checks? out, (?<=exit(?:s|ed)? )0, exit 0,
  (?:${NONE}|without(?: any)?) ${PROBLEMS}`;
/** "Tests ✅ done" ticks off the writing, and a row of ticks compares things. */
const BARE_TICK = source`(?! (?:done|added|written|present|yes|complete\w*|covered|good|updated)\b|: ${TICK})`;
const PRAISE = pattern`
  \b(?:tests?|specs|typescript|(?:the|these|your|its) types) (?:is|are) (?:\w+ )?(?:clean|fine|ok)\b
  |\bclean and (?:well|readable|simple)`;

/** A remark between a check's name and its verb. */
const ASIDE = pattern`
  [ ]\([^()]{1,120}\)$|(?<=\btests?) (?:§|\./)\S+$
  | (?:in|for|under|of|across) (?:the )?[§\w./@-]{1,80}(?: (?:module|package|file|folder|crate)s?)?$`;
const CLAUSE_START = pattern`^.*(?:[;:—–(·→]| - |${TICK}|\bbut\b) ?`;
const ANY_ONE = /\b(?:an?|each|any|per) (?:[\w-]+ ){1,2}$/;
const ACTED_ON = /\b(?:add|updat|fix|wrot|creat|remov|chang|renam)(?:ed|e|ing) (?!.*\b(?:and|so|that) )(?:\S+ ){1,4}$/;
const WRITTEN = /\b(?:added|wrote|written|created)\b/;
/** What a commit hook runs is not among these: "the hook (lint, tests) passed" speaks of the commit. */
const ALL_CHECKS = /(?:^| )(?<!pre-(?:commit|push) )(?:checks|gates?|everything|all)$/;
const ENUMERATION = /^(?: \w+)? ?(?:\(([^()]{1,200})\)|[:—–-] ((?:[^.;—(]|\.\w){1,200}))/;

export const PASSING_FORMS: RunForm[] = [
  {
    name: "a ticked list of checks",
    cue: /^\W/,
    pattern: pattern`^(?:${TICK}|\[x\]) ?(?<list>[a-z][a-z ,&+-]{1,60})(?: \((${NUMBER})/\2\))?$`,
    matches: ["✅ Tests", "✓ Lint and typecheck", "[x] Tests (12/12)"],
    rejects: ["✅ Added tests", "✅ Cart tests", "✅ Tests (11/12)"],
    read: ({ groups }) => {
      const items = itemsOf(groups?.list ?? "");
      return items.every((item) => !item.includes(" ") && kindOf(item)) ? readingsOf(items) : [];
    },
  },
  {
    name: "checks pass",
    cue: pattern`pass|green|clean|succe|\b(?:ok|fine|happy|out|no|0|zero|without)\b|${TICK}`,
    pattern: pattern`(?<=\S)(?<link>${LINK})(?: ${SUCCESS}(?![\w-])${NO_OBJECT}| ?${TICK}${BARE_TICK})`,
    matches: [
      "Tests pass.",
      "85 tests, all passing",
      "Mocha passes",
      "85 tests, 0 failures.",
      "go test ./... passes",
      "Linting and type checking pass.",
      "I fixed some bugs and tests pass",
      "Build, lint and tests all green",
      "All checks pass (typecheck, lint, tests)",
      "ESLint reports no issues.",
      "| Build | Passing |",
    ],
    rejects: [
      "The test passes null to the parser.",
      "A test passes when it throws nothing.",
      "All other hook types pass.",
      "The tests are clean and well organised.",
      "Added tests ✅",
      "Vitest is fine.",
      "`npm install eslint` succeeded.",
      "| Integration tests | ✅ Done |",
      "Missing tests for the parser ✓",
      "The suite is clean and well organised.",
      "The linter is fine with unused names.",
      "Tests pass in mocks for the store.",
      "| Workflow specs | PASS |",
      "| compilation | ✓ | ✓ | ✓ |",
      "The working tree is clean.",
    ],
    read: readPassing,
  },
];

/** One reading for each item that names a check. */
export function readingsOf(items: string[], after = ""): ClaimReading[] {
  return items.flatMap((item, index): ClaimReading[] => {
    const kind = kindOf(item);
    if (kind !== "test") return kind ? [{ kind }] : [];
    // In "unit and integration tests", both words describe the tests.
    const previous = items[index - 1] ?? "";
    const isShared = /^(?:all |the |both )*[\w-]+$/.test(previous) && !kindOf(previous) &&
      /^(?!all |the |full )\S+ tests$/.test(item);
    const isLast = !items.slice(index + 1).some((later) => kindOf(later) === "test");
    return [testReading(isShared ? `${previous} ${item}` : item, isLast ? after : "")];
  });
}

/** The verb is found first, and its subject is read backwards from there. */
function readPassing({ index, 0: predicate, groups }: Match, sentence: string): ClaimReading[] | string {
  const end = index + predicate.length;
  const before = sentence.slice(Math.max(0, index - 240), index);
  const aside = kindOf(before) ? "" : ASIDE.exec(before)?.[0] ?? "";
  const clause = before.slice(0, before.length - aside.length).replace(/ \([^()]{1,120}\)/g, "").replace(
    CLAUSE_START,
    "",
  );
  const items = subjectOf(clause, predicate);
  const subject = items.at(-1) ?? "";
  const after = sentence.slice(end, end + 220);
  const readings = ALL_CHECKS.test(subject) && !kindOf(subject) && /pass|green|clean/.test(predicate)
    ? enumerated(aside.startsWith(" (") ? aside : after)
    : readingsOf(items, aside + predicate + after.slice(0, 80));
  if (readings.length === 0) return [];
  if (isUnmet(subject + aside + predicate + (/^ ?[(:]? ?\d+ ?\/ ?\d+/.exec(after)?.[0] ?? ""))) return "not all passed";
  if (ANY_ONE.test(`${subject} `)) return "said of any test";
  if (items.length === 1 && PRAISE.test(subject + predicate + after.slice(0, 20))) return "praise, not a result";
  if (/ is (?:fine|ok)$/.test(predicate) && kindOfTool(subject.split(" "))) return "praise, not a result";
  if (!/[a-z]/.test(predicate) && /^ (?:for|of) /.test(aside)) return "ticked off, not a result";
  if (/[✅✓✔]: [✅✓✔]/.test(predicate + after.slice(0, 4))) return "a row of a comparison";
  const isObject = ACTED_ON.test(`${subject} `);
  if (isObject && (groups?.link?.includes(" and") || !/pass|green/.test(predicate))) return [];
  const noun = items[0]?.split(" ").at(-1) ?? "";
  const hedge = hedgeOf(sentence, sentence.lastIndexOf(noun, index - aside.length - noun.length), end);
  return hedge ?? (isObject && WRITTEN.test(subject) ? readingsOf([subject.replace(WRITTEN, "and new")]) : readings);
}

/** In "12 new tests, lint clean" and "added tests and the build passes", the verb has only the last item. */
function subjectOf(clause: string, predicate: string): string[] {
  const items = listEnding(clause);
  const isSingular = /\b(?:is|was|has|passes|succeeds|reports|shows)\b/.test(predicate);
  const isJoined = /\b(?:all|both)\b/.test(predicate) ||
    (items.length > 2 ? /(?: and | [&+] |[/+])[^,]*$/ : /(?:[^,] and | [&+] |[/+])[^,]*$/).test(clause);
  return isJoined && !isSingular ? items : items.slice(-1);
}

/** The checks that stand for "all checks", as in "all checks pass (lint, tests)". */
export function enumerated(text: string): ClaimReading[] {
  const [, inBrackets, afterColon] = ENUMERATION.exec(text) ?? [];
  const items = itemsOf((inBrackets ?? afterColon ?? "").replace(/,? including .*/, ""));
  const firstClause = items.findIndex((item) => !isName(item));
  return readingsOf(firstClause < 0 ? items : items.slice(0, firstClause));
}
