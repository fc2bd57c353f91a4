import { type Scope, type Stack, STACKS, WORKS, type WorkType } from "../router/kind.ts";

/** Words that the Python plugin and people use in a kind, besides the names themselves. */
const OTHER_WORKS: Record<string, WorkType> = {
  bug: "fix",
  bugfix: "fix",
  audit: "security",
  performance: "perf",
  rename: "refactor",
  migrate: "migration",
};
const SCOPE_WORDS: Record<string, Scope> = { single: "single", multi: "multi", project: "project-wide" };

/** A kind without a scope counts for every scope. */
export interface KindParts {
  work: WorkType;
  scope?: Scope;
  stack?: Stack;
}

/** Reads a kind as any release wrote it: `fix-single-php`, `bug-fix-single-file`, `security-audit`. */
export function parseKind(kind: string): KindParts | undefined {
  const words = kind.toLowerCase().split(/[-_ ]/);
  const lookUp = <T>(table: Record<string, T>, word: string): T[] => Object.hasOwn(table, word) ? [table[word]!] : [];
  const [work] = words.flatMap((word) => WORKS.find((name) => name === word) ?? lookUp(OTHER_WORKS, word));
  const [scope] = words.flatMap((word) => lookUp(SCOPE_WORDS, word));
  return work && { work, scope, stack: STACKS.find((stack) => words.includes(stack)) };
}

/** The kind in today's words, or as written where it names no known work. */
export function normalKind(kind: string): string {
  const parts = parseKind(kind);
  return parts ? [parts.work, parts.scope, parts.stack].filter(Boolean).join("-") : kind;
}
