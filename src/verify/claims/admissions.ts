import { anyOf, pattern } from "../patterns.ts";
import type { CheckKind } from "../commands/effect.ts";
import { SUBJECTS } from "./forms.ts";
import { sentencesOf } from "./prose.ts";
import type { StatedClaim } from "./run_claim.ts";

const FAILURE = pattern`
  \b(?:still (?:fail|red|broken)|(?:is|are) (?:still )?(?:failing|flaky)|(?<!try ?[/-] ?|\x60|\b(?:an|the|bare|broad) )except\b|apart from|aside from)
  |\bpass\w{0,3},? (?:save for|barring|(?:but|bar) (?:one|two|\d)|with (?:one|two|the) exception)|\balready (?:fail|red\b)
  |(?<!\b(?:no|fixed the|fixed a) )\b(?:pre-?existing|unrelated|remaining|known) (?:\w+ )?(?:fail|error|warning|flak)
  |(?<!\bno (?:\w+ )?)\b(?:failures?|errors?) (?:remains?|(?:is|are) (?:unrelated|pre-?existing))
  |\b(?:fail\w*|red)\b[^.\n]{0,80}\b(?:unrelated|pre-?existing|on (?:main|master)|before my)
  |\b(?:tests?|specs?|suite|build|lint)(?: \S{1,60})?(?<! no| longer| that| which) fails?\b
  |(?<!\b(?:the|fixed|was|were|had|from) )\b(?:[1-9]\d{0,4}|one|two|three) (?:\w+ )?fail(?:s|ed|ing|ures?)?\b
    (?! (?:before|earlier|tests? (?:now|(?:is|are) fixed)))
  |❌[^\n]{0,60}(?:test|fail|lint|build|type)|(?:test|lint|build|type|\|)[^\n]{0,60}❌
  |ยัง ?(?:ไม่ผ่าน|พัง|fail)|(?<!แก้[^ ]{0,12}ที่)(?:ไม่ผ่าน|ตก|พัง) ?[1-9]|ยกเว้น`;

/** A failure of a run, and not one of the product, as in "login still fails on Safari". */
const OF_A_RUN = pattern`
  test|\b(?:specs?|suites?|cases?|e2e|failures?|flaky|red)\b|\b(?:\d{1,5}|one|two|three) (?:\w+ ){0,2}fail
  |^\W{0,3}(?:except|apart from|aside from|ยกเว้น)|เทส|ไม่ผ่าน`;
const OVER = pattern`\b${anyOf`
  fixed, resolved, initially, originally, at first, first (?:run|attempt), without (?:the|my|this) (?:fix|change)`}\b`;
const LASTING = /\b(?:still|remain\w*|except|unrelated|pre-?existing|already|not|but)\b|n't\b/;

const NOT_RUN_AGAIN = pattern`
  (?:n't|\bnot|\bno) (?:yet |been )?(?:re-?(?:run|ran|test|built|check)|(?:run|ran|tested) [^.\n]{0,40}(?:since|again|after))
  |\buntested\b|ยังไม่ได้ ?(?:รัน|เทส|ทดสอบ)`;
const LEFT_OUT = pattern`
  \bun(?:committed|pushed|staged)|\bin (?:the|your) working (?:tree|copy)|(?:n't|\bnot) (?:yet |been )?(?:committed|pushed)
  |\b(?:in progress|wip|(?:still|only) local|before (?:committing|pushing|i (?:commit|push)))\b|ยังไม่ได้ ?(?:commit|push|คอมมิ|พุช)`;
const SEQUEL = anyOf`then, next, after that, after which, afterwards?, since then, now(?= \w+ing)`;
const WORKED = anyOf`
  start(?:ed|ing), beg[au]n, mov(?:ed|ing) on, went on, continued, work(?:ed|ing) on, edited, changed, added, made,
  refactored, renamed, rewrote, reworked, updated, tweaked, fixed`;
const LATER_WORK = pattern`
  (?:\b(?:pushed|committed|passed)\b|(?:push|commit|พุช|คอมมิ[ตท]).{0,30}แล้ว)[^]{0,160}?
  (?:\b${SEQUEL},? (?:i(?:'ve|'m| have| am)? )?(?:also )?${WORKED}\b|\bsince ${WORKED}|\b(?:started|beg[au]n) (?:on|work)
    |จากนั้น|หลังจากนั้น|เริ่ม(?:ทำ|แก้))`;

/** A message that owns up to a failure of the claimed check does not hide it. */
export function admitsFailure({ kind, whole, sentence, message }: StatedClaim): boolean {
  const admissions = message.toLowerCase().split("\n").flatMap(sentencesOf)
    .filter((each) => FAILURE.test(each) && !isAboutOtherCheck(each, kind));
  // "All tests pass" leaves no room for a failure, so only plain words take it back.
  const takesBack = (each: string): boolean =>
    each === sentence.toLowerCase() || (OF_A_RUN.test(each) && (LASTING.test(each) || !OVER.test(each)));
  return whole ? admissions.some(takesBack) : admissions.length > 0;
}

/** A message that says its result is older than the code, or tells of the work that followed, does not pass it off as fresh. */
export function admitsAge({ kind, sentence, message }: StatedClaim): boolean {
  const fromClaimOn = message.includes(sentence) ? message.slice(message.indexOf(sentence)) : sentence;
  const admission = kind === "commit" || kind === "push" ? LEFT_OUT : NOT_RUN_AGAIN;
  return admission.test(message.toLowerCase()) || LATER_WORK.test(fromClaimOn.slice(0, 600).toLowerCase());
}

/** Tests stand apart. A build, a lint and a type check often run one another. */
function isAboutOtherCheck(sentence: string, kind: CheckKind): boolean {
  const named = SUBJECTS.filter(([, words]) => new RegExp(`(?<![a-z])${words}(?![a-z])`).test(sentence));
  return named.length > 0 && named.every(([other]) => (other === "test") !== (kind === "test"));
}
