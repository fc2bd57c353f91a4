import type { Entry } from "./entry.ts";
import type { Ledger } from "./ledger.ts";

/** What the rules on reports of work must remember from one stop to the next. */
export type ReportEvidence = Record<string, never>;

export function recordReportEvidence(_ledger: Ledger, _entry: Entry): void | Promise<void> {}
