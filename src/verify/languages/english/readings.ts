import type { Match } from "../../patterns.ts";
import type { CheckKind } from "../../commands/effect.ts";
import { DOER, OTHER_FORMS, OTHER_SUBJECT, PASSING, SUBJECT_JOINT, SUBJECTS, TICKED } from "./forms.ts";
import { clauseBefore } from "./hedges.ts";
import type { Reading, RunForm } from "../language.ts";
import { scopeOf } from "./scope.ts";

const NOT_GIT = /\b(?:transaction|database|db|rows?|offsets?|stack|queue|array|buffer|events?|image|registry|state)\b/;
const ANY_TEST = /\b(?:an?|each|any|per) (?:[\w-]+ )?$/;
const ACTED_ON = /\b(?:add|updat|fix|wrot|creat|remov|chang|renam)(?:ed|e|ing) (?!.*\b(?:and|so) )(?:\S+ ){0,3}$/;
/** Praise for how tests or types are written. */
const NO_RESULT = /^(?:tests?|specs|types|typescript) (?:is|are) (?:\w+ )?(?:clean|fine|ok)$/;

export const RUN_FORMS: RunForm[] = [
  {
    name: "ticked",
    cue: /^\W/,
    pattern: TICKED,
    matches: ["✅ Tests"],
    rejects: ["✅ Added tests"],
    read: ([, list = ""]) => kindsIn(list).map((kind) => ({ kind })),
  },
  {
    name: "check passes",
    cue: /./,
    pattern: PASSING,
    matches: ["Tests pass."],
    rejects: ["The test passes null."],
    read: (match, sentence) => passingClaims(clauseBefore(sentence, match.index), match),
  },
  ...OTHER_FORMS.map(({ claim, cue, isDeed, form }): RunForm => ({
    name: claim.kind,
    cue,
    pattern: form,
    matches: [],
    rejects: [],
    read: (match: Match, sentence: string) => {
      if (isDeed && !isOwnDeed(sentence.slice(Math.max(0, match.index - 120), match.index))) {
        return "not the model's own deed";
      }
      if (isUnmet(match[0])) return "not all passed";
      const isGit = claim.kind === "commit" || claim.kind === "push";
      if (isGit && NOT_GIT.test(clauseBefore(sentence, match.index) + match[0])) return "not about git";
      const { described, place = "" } = match.groups ?? {};
      const isNew = /^(?:added|wrote)/.test(match[0]);
      return [{ ...claim, ...(described !== undefined && scopeOf(isNew ? "new" : described, place)) }];
    },
  })),
];

export function kindsNamed(sentence: string): CheckKind[] {
  return SUBJECTS.filter(([, words]) => new RegExp(`(?<![a-z])${words}(?![a-z])`).test(sentence)).map(([kind]) => kind);
}

function isOwnDeed(before: string): boolean {
  return DOER.test(before) && !OTHER_SUBJECT.test(before);
}

function passingClaims(before: string, match: RegExpMatchArray): Reading[] {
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
