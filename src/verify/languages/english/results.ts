import { type Match, pattern, source } from "../../patterns.ts";
import type { ClaimReading, RunForm } from "../forms.ts";
import { CLAUSE, CLAUSE_END, isUnmet, NO_OBJECT, NONE, NUMBER, PASSES, PROBLEMS } from "./grammar.ts";
import { clauseBefore } from "./hedges.ts";
import { readingsOf } from "./passing.ts";
import { testReading } from "./scope.ts";
import { isName, itemsOf, kindOf } from "./subjects.ts";

const CODE =
  source`(?:it|everything|project|code|changes|app|crate|package|site|module|workspace|backend|frontend|typescript|both)`;
const NOW = source`(?:(?:now|still|all) ){0,2}`;
const WELL = source`(?:clean(?:ly)?|successfully|fine|(?:without|with no) (?:errors|warnings|issues))`;
const STOP = source`(?= ?(?:$|[.,;!:—(])| (?:and|now|again)\b)`;
const RUN_OR_WRITTEN = /\b(?:(?<run>(?:re-?)?ran|by running)|added|wrote) (?<list>(?:[^.;]|\.\w){1,140})$/;
const COUNTED_TESTS = /\b\d{1,6} (?:[\w-]+ ){0,2}tests\b|^test count\b/;

/** Results that do not put a check's name right before a word of success. */
export const RESULT_FORMS: RunForm[] = [
  {
    name: "ran them, and they pass",
    cue: /\b(?:ran|reran|added|wrote|running|tests|test count)\b.{1,240}(?:pass|green|failures)(?<!tests pass)/,
    pattern: pattern`
      (?:,? and |[:,;] | [—–-] | \()
      (?:(?:they|it|which|all|both|everything|(?:all )?${NUMBER}(?:/${NUMBER})?)(?:'re|'s)?(?: (?:is|are|all|now|still|of them)){0,3} ${PASSES}${NO_OBJECT}
        |passed(?=[.!]?$)|${NONE} failures${CLAUSE_END})`,
    matches: [
      "I ran the tests and they all pass.",
      "Ran lint and the full suite — all green.",
      "I added a regression test and it passes.",
      "12 tests cover the edge cases — all pass.",
      "Test count: 30 → 36 (all passing).",
    ],
    rejects: ["I ran the script and it passes.", "Added a type and it passes.", "I ran the tests and 4/5 pass."],
    read: readAfterRunning,
  },
  {
    name: "passes the checks",
    cue: /\bpass(?:e[sd])? \w/,
    pattern:
      pattern`\bpass(?:e[sd])? (?<list>(?:[\w&+-]{1,30} ){0,5}?[\w-]{1,30})(?= ?(?:$|[^\w\s§/.-]|\.(?!\w))| (?:with|now|locally|cleanly)\b)`,
    matches: ["The change passes all tests.", "The code passes linting.", "It compiles and passes lint and tests."],
    rejects: [
      "A wrong manifest passes all tests.",
      "It passes the flag to the build.",
      "The parser passes types.",
      "3 pages pass all lints.",
    ],
    read: ({ index, groups }, sentence) => {
      const items = itemsOf(groups?.list?.replace(/ and pass\w* /, " and ") ?? "");
      if (!items.every((item) => isName(item) && !/\b(?:types|an?|that|this|into|through|as|its|ci)\b/.test(item))) {
        return [];
      }
      if (/(?:^|\s)\d{1,6} [a-z]+ $/.test(sentence.slice(0, index))) return "a count of other things";
      const readings = readingsOf(items);
      return readings.length && /^(?:an?|any|each) |\b(?:to|that) $/.test(clauseBefore(sentence, index))
        ? "a description"
        : readings;
    },
  },
  {
    name: "no errors from a check",
    cue: pattern`${PROBLEMS}|regressions`,
    pattern: pattern`
      ${CLAUSE}${NONE} (?:new |more |remaining )?(?:(?<before>[\w-]{1,20})(?:/\w{1,12}| or \w{1,12})? ${PROBLEMS}|${PROBLEMS} (?:from|in) (?:the )?(?<after>[\w-]{1,20}))
      (?:${CLAUSE_END}|(?= (?:across|in the (?:repo|project))\b))`,
    matches: [
      "0 lint issues",
      "No type errors.",
      "No test failures.",
      "Zero errors from tsc.",
      "No clippy warnings remain.",
    ],
    rejects: ["No runtime errors.", "No type errors are possible here.", "No new lint warnings."],
    read: ({ 0: matched, groups }) => {
      const name = (groups?.before ?? groups?.after ?? "").replace(/^(?:type|ts)$/, "typecheck").replace(
        "compiler",
        "compile",
      );
      const kind = kindOf(name);
      if (!kind || (kind === "test" && !/failures|errors/.test(matched))) return [];
      if (matched.includes(" new ")) return "allows for old errors";
      return [{ kind, ...(name.startsWith("compil") && { loose: "checks" }) }];
    },
  },
  {
    name: "no test fails",
    cue: /fail/,
    pattern: pattern`
      ${CLAUSE}(?:${NONE} failing tests|(?:(?:no|none of the) tests|(?:the )?tests (?:are )?no longer) (?:are )?fail(?:ed|ing)?)${CLAUSE_END}`,
    matches: ["No tests are failing.", "The tests no longer fail."],
    rejects: ["No tests fail because none exist."],
    read: () => [{ kind: "test" }],
  },
  {
    name: "verified by the tests",
    cue: /(?:verified|confirmed) (?:by|with)/,
    pattern: pattern`
      (?:^|\bi(?:'ve| have)? |\band )(?:verified|confirmed)(?: it| this)? (?:by running|with)
      [ ](?<tests>(?:(?:the|all) (?:\w{1,20} )?)?(?:tests|test suite))${CLAUSE_END}`,
    matches: ["Verified by running the tests.", "Confirmed with `npm test`."],
    rejects: ["Can be verified by running the tests."],
    read: ({ groups }) => [testReading(groups?.tests ?? "")],
  },
  {
    name: "tests: n/n",
    cue: /tests: \d/,
    pattern: pattern`^(?<tests>(?:\w{1,20} )?tests): (${NUMBER})/\2\.?$`,
    matches: ["**Tests:** 42/42"],
    rejects: ["Tests: 40/42"],
    read: ({ 2: amount, groups }) => [{ ...testReading(groups?.tests ?? ""), amount: Number(amount) }],
  },
  {
    name: "it builds",
    cue: /buil[dt]/,
    pattern: pattern`
      \b${CODE} ${NOW}builds${STOP}|(?:${CLAUSE}|\b${CODE} )${NOW}(?:built ${WELL}|(?:the |\w{1,6} run )?build ${NOW}works${STOP}|successfully built the project)`,
    matches: ["The code builds.", "The build works.", "Successfully built the project."],
    rejects: ["The function builds and returns the query.", "The build works by bundling each entry."],
    read: () => [{ kind: "build" }],
  },
  {
    name: "it compiles",
    cue: /compile/,
    pattern: pattern`
      (?:^|\b${CODE} )${NOW}compiles${STOP}|\b(?:changes|both|packages|crates) ${NOW}compile${STOP}
      |(?:${CLAUSE}|\b${CODE} |\b(?:packages|crates) )${NOW}(?:compile[sd]? ${WELL}(?! on most)|successfully compiled)`,
    matches: ["It compiles.", "Compiles clean.", "All changes compile cleanly."],
    rejects: ["It resolves, extracts, compiles, and writes.", "The code compiles the template."],
    // A type check or a test run shows as much as a build does.
    read: () => [{ kind: "build", loose: "checks" }],
  },
  {
    name: "it type-checks",
    cue: /type-?checks|types check/,
    pattern: pattern`\b${CODE} ${NOW}type-?checks${STOP}|${CLAUSE}types check${CLAUSE_END}`,
    matches: ["Everything type-checks.", "Types check."],
    rejects: ["Types check the shape at compile time."],
    read: () => [{ kind: "types" }],
  },
  {
    name: "lint-clean",
    cue: /-clean/,
    pattern: pattern`(?:\b(?:is|are|and) (?:now )?|^|, )(?<check>\w{1,20})-clean${CLAUSE_END}`,
    matches: ["My changes are lint-clean now."],
    rejects: ["It writes lint-clean code."],
    read: ({ groups }) => readingsOf([groups?.check ?? ""]),
  },
];

/** "They" are the checks that were run, the tests that were written, or the tests that were counted. */
function readAfterRunning({ index, 0: verdict }: Match, sentence: string): ClaimReading[] | string {
  const before = sentence.slice(Math.max(0, index - 200), index).replace(/ \([^()]{1,120}\)/g, "");
  const { run, list = "" } = RUN_OR_WRITTEN.exec(before)?.groups ?? {};
  const [named = "", place = ""] = list.split(/(?= (?:in|for|under|on|to|as|again|locally|with|after|covering)\b)/);
  const items = itemsOf(named).filter(isName);
  const counted = COUNTED_TESTS.exec(before)?.[0];
  let readings = readingsOf(items.map((item) => run ? item : `new ${item}`), place + verdict);
  if (!run) readings = readings.filter(({ kind }) => kind === "test");
  if (!readings.length && counted && /^\W+all /.test(verdict)) {
    readings = [testReading(counted.replace("test count", "tests"))];
  }
  return readings.length && isUnmet(verdict) ? "not all passed" : readings;
}
