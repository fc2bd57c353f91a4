import type { Entry } from "./entry.ts";
import type { Ledger } from "./ledger.ts";

/** What the rules on weakened checks must remember from one stop to the next. */
export type WeakeningEvidence = Record<string, never>;

export function recordWeakeningEvidence(_ledger: Ledger, _entry: Entry): void | Promise<void> {}
