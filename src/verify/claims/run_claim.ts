import type { CheckKind } from "../commands/effect.ts";

/** "The tests pass", "pushed" and the like, as plain data. */
export interface RunClaim {
  kind: CheckKind;
  sentence: string;
  /** The name of the form that read it. */
  form: string;
  /** Said of all tests. */
  whole?: true;
  /** Insists on the entire suite: "the full suite", "all tests across the repo". */
  emphatic?: true;
  /** The words that single out some tests, as in "the cart tests". */
  names?: string;
  /** How many tests are said to pass. */
  amount?: number;
  /** Said of the tests other than some: "everything else passes". */
  rest?: true;
  /**
   * What else bears it out. "tested": a trial by hand. "checks": any other check. "count": any check or script with
   * that result, since a bare "7/7 pass" names no kind.
   */
  loose?: "tested" | "checks" | "count";
  /** The message owns up to a failure of this check. */
  admitsFailure?: true;
  /** The message says that the result is older than the code. */
  admitsAge?: true;
}
