import type { TestCounts } from "../commands/effect.ts";
import type { Report } from "./tool.ts";
import { labelsFirst, numbersFirst } from "./totals.ts";

/** A symbol or a label, as in `✅ Results: `. */
const LEAD = String.raw`^[^\w\n]{0,12}(?:[A-Za-z][A-Za-z ]{0,24}: {1,8})?`;
const GAP = String.raw`(?: {0,3}[,/|;] {0,3}| {1,3}|\n)[^\w\n]{0,4}`;
const PASS = String.raw`(?:tests? )?pass(?:ed|ing)?`;
const FAIL = String.raw`(?:tests? )?fail(?:ed|ing|ures?)?`;
const REST = String.raw`(?:${GAP}\d+ (?:skip(?:ped)?|pending|total))?`;
const SHARE = String.raw`(?: (?:tests?|specs?|assertions))? (?:ALL )?pass(?:ed|ing)[^\w\n]{0,4}$`;

const worded = (passed: string, failed: string): string =>
  String.raw`${LEAD}(?:${passed} ${PASS}${GAP}${failed} ${FAIL}|${failed} ${FAIL}${GAP}${passed} ${PASS})\b${REST}`;
const labelled = (passed: string, failed: string): string =>
  String.raw`\bPass(?:ed)?: {0,8}${passed}${GAP}(?:Tests )?Fail(?:ed)?: {0,8}${failed}\b`;

const [ANY, SOME] = [String.raw`\d+`, String.raw`[1-9]\d*`];
const either = (flags: string, ...forms: string[]): RegExp => new RegExp(forms.join("|"), flags);
const SHARES = either("gim", String.raw`${LEAD}(\d+)/(\d+)${SHARE}`);

/** What home-made and rare test runners tend to print. It is asked only when no tool's own report answers. */
export const GENERIC: Report = {
  kind: "test",
  failed: either(
    "im",
    worded(ANY, SOME),
    labelled(ANY, SOME),
    String.raw`${LEAD}(\d+)/(?!\1\b)\d+${SHARE}`,
    String.raw`${LEAD}(?:some|${SOME}) (?:\w+ ){0,3}tests? failed\b`,
    String.raw`^\d+% tests passed, ${SOME} tests? failed`,
    String.raw`^Executed \d+ tests?, with ${SOME} failure`,
  ),
  passed: either(
    "im",
    worded(SOME, "0"),
    labelled(SOME, "0"),
    String.raw`${LEAD}(${SOME})/\1${SHARE}`,
    String.raw`${LEAD}All (?:\w+ ){0,3}tests (?:have )?passed[^\w\n]{0,4}$`,
    "^100% tests passed",
    String.raw`^Executed ${SOME} tests?, with 0 failures`,
  ),
  shared: true,
  counts(text): TestCounts[] {
    const shares = [...text.matchAll(SHARES)].map(([, passed, total]) => {
      return { passed: Number(passed), failed: Number(total) - Number(passed), skipped: 0, total: Number(total) };
    });
    return [
      numbersFirst(either("gim", worded(ANY, ANY)))(text),
      labelsFirst(either("gim", labelled(ANY, ANY)))(text),
      shares,
    ].find((found) => found.length > 0) ?? [];
  },
  failures: /^(?:[✗✘✕]|FAIL:|\[FAIL\]) (.+)/gm,
  passes: /^(?:[✓✔]|PASS:|\[PASS\]) (.+)/gm,
};
