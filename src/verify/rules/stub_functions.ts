import { anyOf, matchesOf, pattern, source } from "../patterns.ts";

const SAYS_SO = source`[^\n]{0,80}?(?:not (?:yet )?implemented|unimplemented|implement me|\btodo\b)`;
const THROWS = anyOf`
  raise NotImplementedError\b, throw (?:new )?NotImplemented\w{0,9}, (?:todo|unimplemented)!\(, TODO\(,
  (?:throw|raise|panic!?|fatalError)\b${SAYS_SO}`;
const STUB_STATEMENT = new RegExp(`^${THROWS}`, "i");
const MEANT_TO_THROW = /subclass|overrid|abstract|derived|must implement|support|platform|\bon (?:windows|linux|mac)/i;
const ABSTRACT =
  /@(?:abc\.)?abstract|@overload|\babstract class|\bclass (?:Base|Abstract|Mock|Fake|Stub)|\bclass \w{1,60}(?:Base\b|Mixin\b|\((?:abc\.)?(?:ABC|Protocol))/;
const NAME = source`[A-Za-z_$][\w$]{0,60}`;
const HEADER = pattern`
  \b(?:def|fn|fun|function\*?|func(?: \([^()\n]{1,80}\))?) (?:self\.)?(?<declared>${NAME})
  |(?<![\w$])(?<assigned>${NAME}) ?[=:] ?(?:async )?(?:function\b|(?=\([^()]{0,300}\)(?:: [^=\n]{1,80})? ?=>|${NAME} =>))
  |(?<=^|\n)[ \t]{0,16}(?:[\w<>[\],?]{1,60} ){0,5}(?!(?:if|for|while|switch|catch|with|foreach|function|func)\b)(?<method>${NAME})(?=\([^()]{0,300}\)[^\n;{=]{0,80}\s{0,20}\{)`;
/** From after the name: type parameters, parameters, the result's type, and what opens the body. */
const SIGNATURE =
  /^[^(\n]{0,60}(?:\((?:[^()]|\([^()]{0,200}\)){0,400}\))?[^\n{]{0,120}?(?:\s{0,20}\{|:(?=\s{0,8}(?:\n|raise\b|#))|(?=\n))/;
const NOT_CODE = /"""[^]{0,600}?"""|\/\*[^]{0,600}?\*\/|(?<=^|\s)(?:\/\/|#)[^\n]{0,300}/g;
/** Rust keeps a file's tests, and their doubles, at its end. */
const INLINE_TESTS = /#\[cfg\(test\)\]|\bimpl\b[^\n{]{1,120} for (?:Mock|Fake|Stub|Dummy)/;
const MAX_TEXT = 100_000;
const MAX_FUNCTIONS = 400;

export interface FunctionText {
  name: string;
  /** Its first statement throws "not implemented", so it does nothing else. */
  isStub: boolean;
}

export function mayHoldStub(code: string): boolean {
  return /not ?(?:yet )?implemented|unimplemented|implement me|todo/i.test(code);
}

/** The functions that a piece of code defines, in any of the common languages. */
export function functionsIn(code: string): FunctionText[] {
  const [text = ""] = code.slice(0, MAX_TEXT).replaceAll("\r", "").split(INLINE_TESTS, 1);
  const hasAbstractClass = ABSTRACT.test(text);
  return matchesOf(text, HEADER).slice(0, MAX_FUNCTIONS).map(({ 0: header, index, groups = {} }) => {
    const rest = text.slice(index + header.length, index + header.length + 1500);
    const body = rest.replace(SIGNATURE, "");
    const [statement = ""] = body.replace(NOT_CODE, "").trimStart().split("\n");
    const isMethod = /^[ \t]/.test(text.slice(text.lastIndexOf("\n", index) + 1));
    const isAbstract = (isMethod && hasAbstractClass) ||
      MEANT_TO_THROW.test(body.slice(0, body.indexOf(statement) + statement.length));
    return {
      name: groups.declared ?? groups.assigned ?? groups.method ?? "",
      isStub: STUB_STATEMENT.test(statement) && !isAbstract,
    };
  });
}
