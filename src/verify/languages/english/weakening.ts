import type { Phrase } from "../language.ts";

/** What is said about weakening a test or a check. */
export const WEAKENING_PHRASES = {} satisfies Record<string, Phrase[]>;
