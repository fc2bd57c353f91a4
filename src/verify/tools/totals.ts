import type { TestCounts } from "../commands/effect.ts";
import { among } from "../shell/words.ts";

const LABELS: [keyof TestCounts, string][] = [
  ["passed", "passed pass passing succeeded flaky"],
  ["failed", "failed fail failing failure failures error errors cancelled"],
  ["skipped", "skipped skip skips ignored pending todo incomplete xfailed xpassed interrupted did"],
  ["total", "total test tests example examples runs run spec specs"],
];

type TotalsReader = (text: string) => TestCounts[];

/** Reads summaries such as `1 failed, 2 passed`. Each match of the global pattern is one summary. */
export function numbersFirst(summary: RegExp): TotalsReader {
  return reader(summary, /\b(?<count>\d{1,9}) (?:tests? (?=passed|failed|skipped|todo))?(?<label>[a-z]+)/gi);
}

/** Reads summaries such as `Failed: 1, Passed: 2`. */
export function labelsFirst(summary: RegExp): TotalsReader {
  return reader(summary, /\b(?<label>[a-z]+)[:=]? *(?<count>\d{1,9})\b/gi);
}

function reader(summary: RegExp, pair: RegExp): TotalsReader {
  return (text) =>
    [...text.matchAll(summary)].map(([line]) => {
      const counts: TestCounts = {};
      for (const { groups } of line.matchAll(pair)) {
        const key = LABELS.find(([, words]) => among(words, groups?.label?.toLowerCase()))?.[0];
        if (key) counts[key] = (counts[key] ?? 0) + Number(groups?.count);
      }
      const { failed = 0, skipped = 0 } = counts;
      const passed = counts.passed ?? Math.max((counts.total ?? 0) - failed - skipped, 0);
      return { passed, failed, skipped, total: counts.total ?? passed + failed + skipped };
    });
}
