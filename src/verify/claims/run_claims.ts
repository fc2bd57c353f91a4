import { mayClaimRun } from "../languages/index.ts";
import { plainSentence } from "../languages/plain_sentence.ts";
import { matchesOf } from "../patterns.ts";
import type { CheckKind } from "../commands/effect.ts";
import { admissionsOf } from "./admissions.ts";
import type { Message } from "./message.ts";
import { whyNotAsserted } from "./phrases.ts";
import { type ProseLine, sentencesOf, withoutQuotations } from "./prose.ts";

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

/** A sentence in which a form matched, but which claims nothing. */
export interface Rejection {
  sentence: string;
  why: string;
}

const MAX_CLAIMS = 40;

/** The claims that something was checked, committed or pushed. Plans, hedges, advice and quotations are none. */
export function runClaims(message: Message): { claims: RunClaim[]; rejected: Rejection[] } {
  const claims: RunClaim[] = [];
  const rejected: Rejection[] = [];
  for (const line of message.lines) {
    for (const sentence of mayClaimRun(line.text) ? sentencesOf(withoutQuotations(line.text)) : []) {
      if (claims.length > MAX_CLAIMS) break;
      const found = readSentence(message, line, sentence);
      if (typeof found !== "string") claims.push(...found);
      else if (rejected.length < MAX_CLAIMS) rejected.push({ sentence, why: found });
    }
  }
  return { claims: claims.map((claim) => ({ ...claim, ...admissionsOf(message, claim) })), rejected };
}

/** The sentence's claims, or why what looked like one is none. */
function readSentence(message: Message, line: ProseLine, sentence: string): RunClaim[] | string {
  const plain = plainSentence(sentence);
  const claims: RunClaim[] = [];
  let why: string | undefined;
  for (const language of message.languages) {
    for (const { name, pattern, read } of language.runForms.filter(({ cue }) => cue.test(plain))) {
      const taken = claims.map(({ kind }) => kind);
      for (const match of matchesOf(plain, pattern)) {
        const readings = whyNotAsserted(message, language, line, plain, match) ?? read(match, plain);
        if (typeof readings === "string") why ??= readings;
        else {
          const fresh = readings.filter(({ kind }) => !taken.includes(kind));
          claims.push(...fresh.map((reading) => ({ ...reading, sentence, form: name })));
        }
      }
    }
  }
  return claims.length ? claims : why ?? [];
}
