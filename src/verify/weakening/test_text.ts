import { anyOf, pattern } from "../patterns.ts";

/** A test, or a group of them, with its lines up to the next one. Lines before the first have the name "". */
export interface TestCase {
  name: string;
  isGroup: boolean;
  lines: string[];
}

const MAX_TEXT = 400_000;
const MAX_LINE = 400;
const STRING_OR_COMMENT =
  /"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.){0,400}"|'(?:[^'\\\n]|\\.){0,400}'|`[^`]*`|(?<!\S)\/\*[^]*?(?:\*\/|(?![^]))|(?<!\S)(?:\/\/|#(?!\[)).*/g;
const CALLED = pattern`
  ^(?:await |Deno\.|RSpec\.)?[xf]?(?:it|test|specify|scenario|(?<group>describe|context|suite)|t\.(?:Run|test)(?=\(["\x27]))(?:\.\w{1,12}(?:\([^()]{0,80}\)(?=\())?){0,3}
  (?:\(| (?=["']))(?:\{ ?name: )?(?:(?<quote>["'\x60])(?<name>.{0,200}?)\k<quote>)?`;
const NAMED = /^(?:(?:public|async) )?(?:def|func(?: \([^)]{0,60}\))?|function) (?<name>[tT]est(?!Main\b)\w{0,200})/;
const MARKED = /^(?:#\[(?:\w{1,12}::)?(?:rs)?[tT]est\b|@(?:Parameterized)?Test\b|\[(?:Fact|Test|TestMethod|Theory)\b)/;
const METHOD = /\b(?:fn|void|function|Task|fun) (?<name>\w{1,200})/;
const ANNOTATION = /^(?:@|#\[|\[[A-Z])/;
const SKIP = pattern`${anyOf`
  \b(?:it|test|describe|suite|context|t|this|pytest|mark|unittest)\.(?:skip|todo|fixme|failing|fails|xfail|ignore|expectedFailure),
  ^x(?:it|test|describe|context|specify) ?[("], \b(?:skip|ignore|todo): ?(?:true|"), ^@skip, \bskipTest\(, \bSkipTest\b,
  \b[tb]\.Skip(?:f|Now)?\(, ^#\[ignore\b, @(?:Disabled|Ignore)\b, [[ ]Ignore[\](], \bSkip ?= ?", markTest(?:Skipped|Incomplete),
  ->skip\(, ^(?:skip|pending)(?:[ (]"|$), \bAssert\.(?:Ignore|Inconclusive)\(, \bassumeTrue\(false`}`;
/** A cheap look that every `SKIP` and `FOCUS` passes. */
export const MAY_SKIP =
  /skip|todo|fixme|fail(?:ing|s|ure)|xfail|ignore|disabled|incomplete|pending|inconclusive|assume|\.only|\b[xf](?:it|test|describe|context|specify)\b/i;
const FOCUS = /^(?:(?:Deno\.)?(?:it|test|describe)\.only\b|f(?:it|describe)[( ]")/;
const CONDITIONAL = /(?:skip|ignore)_?(?:if|unless)(?!\(true)|\b(?:if|unless)\b|\.skip\((?!["),]|true|reason|$)/i;
const ASSERTION = pattern`${anyOf`
  \b(?:(?:debug_)?assert\w{0,24}|refute\w{0,16}|Assert|XCTAssert\w{0,16})[.(! ], \bexpect(?:\w{0,12}\(| ?\{)(?<!\.expect\(),
  \.(?:should|Should\(\))[. ], \braises\(, \bt\.(?:is|ok|equal|deepEqual)\(, \brequire\.[A-Z], ^(?:strict|deep|deepStrict)?[eE]qual\(`}`;
const GO_FAILURE = /^t\.(?:Error|Fatal|Fail)/;
const SET_UP_GUARD = /\b\w{0,20}[eE]rr\w{0,20} != nil(?: \{)?$|\.NoError\(|^t\./;
const ALWAYS_TRUE =
  /\b(?:assert(?:\.ok|\.?(?:Is)?True|!)?|expect)[ (](?:true|1)(?:\)|$| ?,)|(?:Equals?|_eq!)\((?:true, ?true|1, ?1)\)/i;

/** Reads a test file, or a piece of one, in any of the common languages. Comments and long strings hold no tests. */
export function testsIn(text: string): TestCase[] {
  const tests: TestCase[] = [{ name: "", isGroup: true, lines: [] }];
  let annotations: string[] = [];
  for (const line of codeLines(text)) {
    const isMarked = MARKED.test(line) || annotations.some((each) => MARKED.test(each));
    const start = CALLED.exec(line) ?? NAMED.exec(line) ?? (isMarked ? METHOD.exec(line) : null);
    if (!start && ANNOTATION.test(line) && annotations.length < 20) annotations.push(line);
    else {
      if (start) tests.push({ name: start.groups?.name ?? "", isGroup: !!start.groups?.group, lines: [] });
      tests.at(-1)?.lines.push(...annotations, line);
      annotations = [];
    }
  }
  tests.at(-1)?.lines.push(...annotations);
  return tests;
}

export function namesOf(tests: TestCase[]): string[] {
  return tests.filter(({ isGroup }) => !isGroup).map(({ name }) => name);
}

export function codeLines(text: string): string[] {
  const withoutProse = text.slice(0, MAX_TEXT).replace(
    STRING_OR_COMMENT,
    (found) => /^[/#]/.test(found) ? "" : found.includes("\n") ? '""' : found,
  );
  return withoutProse.split("\n").map((line) => line.trim().slice(0, MAX_LINE).replace(/\s{2,}|[^\S ]/g, " ")).filter(
    Boolean,
  );
}

/** `conditional` is a guard, such as for a missing tool. `only` skips every other test. */
export function skipOf({ lines }: TestCase): "always" | "conditional" | "only" | undefined {
  if (!lines.some((line) => MAY_SKIP.test(line))) return undefined;
  const code = lines.map(withoutStrings);
  if (code.some((line) => FOCUS.test(line))) return "only";
  const skips = code.flatMap((line, at) => {
    const isGuarded = CONDITIONAL.test(line) || /^(?:\} )?(?:if|else|except|catch|unless)\b/.test(code[at - 1] ?? "");
    return SKIP.test(line) ? [isGuarded] : [];
  });
  return skips.length === 0 ? undefined : skips.includes(false) ? "always" : "conditional";
}

/** In Go the assertion is the `if` before a failure, unless it only guards the set-up. */
export function assertionsIn(lines: string[]): string[] {
  return lines.flatMap((line, at) => {
    const assertion = GO_FAILURE.test(line) ? lines[at - 1] : ASSERTION.test(withoutStrings(line)) ? line : undefined;
    if (!assertion || /^(?:import|from|use) |\brequire\(["']/.test(line) || ALWAYS_TRUE.test(assertion)) return [];
    return SET_UP_GUARD.test(assertion) && !ASSERTION.test(assertion.replace(/\w+\.NoError/, "")) ? [] : [assertion];
  });
}

export function isAlwaysTrue(line: string): boolean {
  return ALWAYS_TRUE.test(line);
}

/** The items of `all` that are left when each of `others` has taken away one that equals it. */
export function without(all: string[], others: string[]): string[] {
  const counts = new Map<string, number>();
  for (const other of others) counts.set(other, (counts.get(other) ?? 0) + 1);
  return all.filter((each) => (counts.set(each, (counts.get(each) ?? 0) - 1).get(each) ?? 0) < 0);
}

function withoutStrings(line: string): string {
  return line.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, '""');
}
