import { matchesOf } from "../patterns.ts";
import type { CheckKind } from "../commands/effect.ts";
import { DOER, OTHER_FORMS, OTHER_SUBJECT, PASSING, SUBJECT_JOINT, SUBJECTS, TICKED } from "./forms.ts";
import { clauseBefore, isAsserted } from "./hedges.ts";
import type { RunClaim } from "./run_claim.ts";
import { scopeOf } from "./scope.ts";

const NOT_GIT = /\b(?:transaction|database|db|rows?|offsets?|stack|queue|array|buffer|events?|image|registry|state)\b/;
const ANY_TEST = /\b(?:an?|each|any|per) (?:[\w-]+ )?$/;
const ACTED_ON = /\b(?:add|updat|fix|wrot|creat|remov|chang|renam)(?:ed|e|ing) (?!.*\b(?:and|so) )(?:\S+ ){0,3}$/;
/** Praise for how tests or types are written. */
const NO_RESULT = /^(?:tests?|specs|types|typescript) (?:is|are) (?:\w+ )?(?:clean|fine|ok)$/;

/** The claims in one sentence, which is in lower case, with `§` before what stood in backticks. */
export function englishClaims(sentence: string): RunClaim[] {
  const ticked = /^\W/.test(sentence) ? TICKED.exec(sentence)?.[1] : undefined;
  if (ticked) return kindsIn(ticked).map((kind) => ({ kind }));
  const asserted = (form: RegExp): ReturnType<typeof matchesOf> =>
    matchesOf(sentence, form).filter(({ index, 0: matched }) => isAsserted(sentence, index, index + matched.length));
  const claims = asserted(PASSING).flatMap((match) => passingClaims(clauseBefore(sentence, match.index), match));
  for (const { claim, cue, isDeed, form } of OTHER_FORMS) {
    const matches = cue.test(sentence) && !claims.some(({ kind }) => kind === claim.kind) ? asserted(form) : [];
    const match = matches.find(({ index }) => !isDeed || isOwnDeed(sentence.slice(Math.max(0, index - 120), index)));
    if (!match || isUnmet(match[0])) continue;
    const isGit = claim.kind === "commit" || claim.kind === "push";
    if (isGit && NOT_GIT.test(clauseBefore(sentence, match.index) + match[0])) continue;
    const { described, place = "" } = match.groups ?? {};
    const isNew = /^(?:added|wrote)/.test(match[0]);
    claims.push({ ...claim, ...(described !== undefined && scopeOf(isNew ? "new" : described, place)) });
  }
  return claims;
}

function isOwnDeed(before: string): boolean {
  return DOER.test(before) && !OTHER_SUBJECT.test(before);
}

function passingClaims(before: string, match: RegExpMatchArray): RunClaim[] {
  const [matched, list = "", aside = "", link = "", place = ""] = match;
  if (isUnmet(before + matched) || ANY_TEST.test(before)) return [];
  // "Types are clean" reports a run only among other reports; after "the" it is praise.
  if (NO_RESULT.test(matched) && (/\b(?:the|these|your|its) (?:\S+ )?$/.test(before) || !matched.startsWith("type"))) {
    return [];
  }
  // In "added tests and the build passes", the tests belong to the first verb.
  const isObject = ACTED_ON.test(before);
  const kinds = kindsIn(list);
  if (isObject && kinds.length === 1 && (link.includes(" and") || !/pass|green/.test(matched))) return [];
  const isSingle = /^test(?: case| file)?$/.test(list) && /\b(?:the|this|that|my) $/.test(before);
  return (isObject ? kinds.slice(-1) : kinds).map((kind) =>
    kind !== "test" ? { kind } : { kind, ...scopeOf(before, aside + link + place), ...(isSingle && { names: "one" }) }
  );
}

/** "41 of 42" says that one did not pass. */
function isUnmet(text: string): boolean {
  const [, passed, total] = /\b(\d{1,6})(?: ?\/ ?| (?:out )?of (?:the )?)(\d{1,6})\b/.exec(text) ?? [];
  return passed !== total || /(?:^|\s)0 (?:tests|pass)/.test(text);
}

function kindsIn(list: string): CheckKind[] {
  return list.split(new RegExp(SUBJECT_JOINT))
    .flatMap((item) => SUBJECTS.find(([, words]) => new RegExp(`^${words}$`).test(item))?.[0] ?? []);
}
