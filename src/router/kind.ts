export const WORKS = [
  "fix",
  "review",
  "security",
  "perf",
  "refactor",
  "feature",
  "migration",
  "ui",
  "docs",
  "question",
  "none",
] as const;
export const SCOPES = ["single", "multi", "project-wide"] as const;
export const STACKS = [
  "php",
  "node",
  "python",
  "go",
  "rust",
  "ruby",
  "java",
  "dotnet",
  "swift",
  "dart",
  "elixir",
  "cpp",
] as const;

export type WorkType = typeof WORKS[number];
export type Scope = typeof SCOPES[number];
export type Stack = typeof STACKS[number];

/** The name under which history is kept, such as `fix-single` or `security-project-wide-php`. */
export function kindOf({ work, scope, stack }: { work: WorkType; scope: Scope; stack?: Stack }): string {
  return stack ? `${work}-${scope}-${stack}` : `${work}-${scope}`;
}
