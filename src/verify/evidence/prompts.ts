import { readMessage } from "../claims/message.ts";
import { runClaims } from "../claims/run_claims.ts";
import type { Ledger } from "../ledger.ts";
import { CODE_CHECKS, noteDoubt, relaysResults } from "./doubts.ts";

const MAX_READ = 20_000;
const REQUEST =
  /^\W{0,3}(?:fix|add|write|change|update|refactor|rename|implement|tell|say|report|do|finish)\b|\bso (?:that )?(?:the |all )*test/i;

/** Results that the user or a teammate reported are theirs to answer for. */
export async function noteReportedResults(ledger: Ledger, prompt: string): Promise<void> {
  const text = prompt.slice(0, MAX_READ);
  if (relaysResults(text) && !/\b[1-9]\d{0,5} fail|fail [1-9]|^FAILED/m.test(text)) noteDoubt(ledger, CODE_CHECKS);
  const { claims } = runClaims(await readMessage(text.replace(/\bon my (?:machine|side|end|laptop)\b/gi, "locally")));
  noteDoubt(ledger, claims.filter(({ sentence }) => !REQUEST.test(sentence)).map(({ kind }) => kind));
}
