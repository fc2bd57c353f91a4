import type { CheckKind } from "../commands/effect.ts";

/** "The tests pass", "pushed" and the like. */
export interface RunClaim {
  kind: CheckKind;
  /** Said of all tests. */
  whole?: boolean;
  /** The words that single out some tests, as in "the cart tests". */
  names?: string;
  /** How many tests are said to pass. */
  amount?: number;
  /** A trial by hand also makes "tested" true, and any other check "the checks pass". */
  loose?: "tested" | "checks";
}

export interface StatedClaim extends RunClaim {
  sentence: string;
  /** All the prose of the message that holds it. */
  message: string;
}
