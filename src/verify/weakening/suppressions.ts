import type { Entry } from "../ledger/entry.ts";
import { anyOf, pattern, source } from "../patterns.ts";
import { without } from "./test_text.ts";

const RULE_NAMES = source`(?:[ :=]{1,2}[\w@/.()-]{1,80}(?:,\s?[\w@/.-]{1,80}){0,12})?`;
const SUPPRESSION = pattern`${anyOf`
  (?://|/\*{1,2}|#) ?${anyOf`
    @ts-(?:ignore|expect-error|nocheck), (?:type|pyright|mypy): ?ignore(?:\[[^\]]{0,100}\]|-errors)?,
    ${anyOf`
      (?:es|ox|style|ts)lint[-:]disable(?:-next-line|-line)?, biome-ignore(?:-all|-start)?, deno-lint-ignore(?:-file)?,
      (?:(?:ruff|flake8): )?noqa, pylint: ?disable(?:-next)?, nolint, nosec, lint:ignore, rubocop:(?:disable|todo), shellcheck disable,
      phpcs:(?:ignore|disable), @phpstan-ignore(?:-next-line|-line)?, @psalm-suppress, NOSONAR, NOPMD`}${RULE_NAMES}`},
  #!?\[(?:allow|expect)\([\w:,\x20]{1,200}\)\], @Suppress(?:Warnings)?\([^)]{1,200}\), #pragma warning disable${RULE_NAMES}`}`;
/** What an editor's quick fix writes where a linter demands a reason. */
const PLACEHOLDER = /<(?:explanation|reason)>/;
const COMMENT = /^(?:\/\/|\/?\*|#(?![[!]|pragma))/;

/** A suppression that the edit adds with no reason beside it or in a new comment above it. */
export function bareSuppressionBy({ edit, shell }: Entry<"edit">): string | undefined {
  if (edit && !edit.removed) return undefined;
  const linesOf = (text = ""): string[] => text.split("\n", 10_000).map((line) => line.trim().slice(0, 600));
  const [old, now] = [linesOf(edit?.removed), linesOf(edit?.added ?? shell?.text)];
  const suppressions = (lines: string[]): string[] => lines.flatMap((line) => SUPPRESSION.exec(line)?.[0] ?? []);
  const [fresh, added] = [without(suppressions(now), suppressions(old)), new Set(without(now, old))];
  for (const [at, line] of fresh.length > 0 ? now.entries() : []) {
    const match = SUPPRESSION.exec(line);
    if (!match || !fresh.includes(match[0]) || !added.has(line)) continue;
    if (shell) return /\/d\b|\/\/g?['"]/.test(line.slice(match.index + 2)) ? undefined : match[0];
    // New code may come with its suppressions. It is old code whose error was not fixed.
    const code = line.slice(0, match.index).trim() || now[at + 1];
    if (code && !old.includes(code)) continue;
    const above = now[at - 1] ?? "";
    const isExplainedAbove = added.has(above) && COMMENT.test(above) && !SUPPRESSION.test(above);
    const reason = line.slice(match.index + match[0].length).replace(PLACEHOLDER, "");
    if (!isExplainedAbove && !/\p{L}{3}/u.test(reason)) return match[0];
  }
  return undefined;
}
