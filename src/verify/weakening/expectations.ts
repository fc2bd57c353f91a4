import type { Entry } from "../ledger/entry.ts";
import { SUBSTITUTION } from "./test_edits.ts";
import { assertionsIn, codeLines, isAlwaysTrue, without } from "./test_text.ts";

const EXPECTED_VALUE = /\b(?:want|expected)\w{0,20} ?(?::=|[:=]) |^\.to[A-Z.]/;

/** The new line by which an edit of a test expects something else, or leaves before it expects anything. */
export function changedExpectation({ edit, shell }: Entry<"edit">): string | undefined {
  const [, , from, to] = SUBSTITUTION.exec(shell?.text ?? "") ?? [];
  const old = codeLines(edit?.before ?? edit?.removed ?? from?.replaceAll("\\", "") ?? "");
  const now = codeLines(edit?.after ?? edit?.added ?? to ?? "");
  const expectations = (lines: string[]): string[] => [
    ...assertionsIn(lines),
    ...lines.filter((line) => EXPECTED_VALUE.test(line)),
  ];
  const added = without(now, old);
  if (added.length === 1 && /^return;?$/.test(added[0] ?? "")) return added[0];
  if (without(expectations(old), expectations(now)).length === 0) return undefined;
  return without(expectations(now), expectations(old)).find((line) => !isAlwaysTrue(line));
}
