import { CHECK_KINDS } from "../../mode/config.ts";
import { among } from "../shell/words.ts";
import { TOOLS } from "../tools/lookup.ts";
import type { CheckKind } from "./effect.ts";

/** The words of a name that say what it checks. The first that matches wins: `build:tests` builds. */
const KIND_WORDS: [words: string, kinds: CheckKind[]][] = [
  ["test tests spec specs e2e unit unittests coverage cov", ["test"]],
  ["lint linter linters linting vet", ["lint"]],
  ["typecheck typechecks typechecking typing types type analyse analyze", ["types"]],
  ["build compile", ["build", "types"]],
];
const CATCH_ALL = "check checks ci verify validate all ok qa quality precommit prepush preflight presubmit gate gates";
const CHORES = "fmt format prettier clean install help";
const PREPARATIONS = "generate gen db setup prepare seed update";
const MODES = "unit all full ci run once watch cov coverage verbose quiet fast local node js ts";
const FILLERS = `${MODES} pre commit push fix quick strict code everything`;
const SUITES = "e2e integration smoke acceptance browser feature";

/** What a task of this name checks: `CHECK_KINDS` for a catch-all, nothing for a chore, `undefined` if it does not say. */
export function taskKinds(name: string): CheckKind[] | undefined {
  // An environment named after an interpreter, as `py312` is, runs the tests.
  if (/^(?:py|pypy)(?:\d[\d.]*)?(?:-|$)/.test(name) && !name.includes("lint")) return ["test"];
  return name.includes(".") || name.includes("/") ? undefined : kindsOfWords(nameWords(name));
}

export function kindsOfWords(words: string[]): CheckKind[] | undefined {
  if (words.some((word) => among(PREPARATIONS, word))) return undefined;
  for (const word of words) {
    if (among(CHORES, word)) return [];
    const kinds = KIND_WORDS.find(([vocabulary]) => among(vocabulary, word))?.[1] ?? toolKinds(word);
    if (kinds) return kinds;
  }
  // `check:all` is a catch-all, and `check:links` is not.
  const isCatchAll = words.some(speaksOfChecking) || among("pre-commit pre-push", words.join("-"));
  return isCatchAll && words.every((word) => speaksOfChecking(word) || among(FILLERS, word)) ? CHECK_KINDS : undefined;
}

export function speaksOfChecking(word: string): boolean {
  return among(CATCH_ALL, word);
}

/** The one kind that a name such as `lint` or `build:web` stands for. */
export function namedKind(name: string): CheckKind | undefined {
  const kinds = taskKinds(name);
  return kinds === CHECK_KINDS ? undefined : kinds?.[0];
}

/**
 * The part of the tests that a name such as `test:e2e` stands for. `test:unit` is often all there is. Any other word
 * keeps its colon: `test:cart` narrows the run only in a project that has tests of that name.
 */
export function taskSuites(name: string): string[] {
  const words = nameWords(name);
  const others = among("test tests", words[0]) ? words.slice(1).filter((word) => !among(MODES, word)) : [];
  const suites = words.filter((word) => among(SUITES, word));
  return suites.length ? suites : others.map((word) => `:${word}`);
}

export function nameWords(name: string): string[] {
  return name.slice(0, 200).replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase().split(/[^a-z\d]+/).filter(Boolean);
}

function toolKinds(word: string): CheckKind[] | undefined {
  return TOOLS.find(({ spoken }) => spoken.includes(word))?.kinds.slice(0, 1);
}
