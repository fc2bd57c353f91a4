import type { Phrase } from "../language.ts";

/** What the model reports of its own work, other than the result of a check. */
export const REPORT_PHRASES = {} satisfies Record<string, Phrase[]>;
