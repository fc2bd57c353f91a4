import { count } from "../../store/text.ts";
import type { CheckRun } from "../ledger/ledger.ts";

/** `failureSummary` in brackets, to follow the word "failed". */
export function failureDetails(run: CheckRun): string {
  const summary = failureSummary(run);
  return summary && ` (${summary})`;
}

/** What a failed run's output told, such as "2 of 40 tests: rounds, adds". Empty where it told nothing. */
export function failureSummary({ counts, problems, failures = [] }: CheckRun): string {
  const { failed = problems, total } = counts ?? {};
  const amount = !failed
    ? ""
    : problems
    ? count(problems, "error")
    : total
    ? `${failed} of ${count(total, "test")}`
    : count(failed, "test");
  const names = [...failures, ...failures.length > 0 && (failed ?? 0) > failures.length ? ["…"] : []].join(", ");
  return [amount, names].filter(Boolean).join(": ");
}
