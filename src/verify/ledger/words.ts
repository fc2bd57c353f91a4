import { CHECK_KINDS } from "../../mode/config.ts";
import { readMessage } from "../claims/message.ts";
import { sentencesSaying } from "../claims/phrases.ts";
import { runClaims } from "../claims/run_claims.ts";
import type { Announce } from "./entry.ts";
import type { Ledger } from "./ledger.ts";
import { holdsResults, recordUnreadResult } from "./unread_results.ts";

const MAX_READ = 20_000;

/** Results that the user or a teammate reported are theirs to answer for. */
export async function recordReportedResults(ledger: Ledger, prompt: string, announce: Announce): Promise<void> {
  const text = prompt.slice(0, MAX_READ);
  const isGreenLog = holdsResults(text) && !/\b[1-9]\d{0,5} fail|fail [1-9]|^FAILED/m.test(text);
  const message = await readMessage(text.replace(/\bon my (?:machine|side|end|laptop)\b/gi, "locally"));
  const requests = sentencesSaying(message, "requestsWork").map(({ sentence }) => sentence);
  const reported = runClaims(message).claims.filter(({ sentence }) => !requests.includes(sentence));
  const kinds = [...isGreenLog ? CHECK_KINDS : [], ...reported.map(({ kind }) => kind)];
  await recordUnreadResult(ledger, "the prompt", kinds, announce);
}

export async function recordToldFailure(ledger: Ledger, text: string, failedStep: number): Promise<void> {
  const message = await readMessage(text);
  const failing = ledger.runs.filter(({ outcome, step }) => outcome === "failed" && step > ledger.turnStep).map((
    { kind },
  ) => kind);
  const admissions = sentencesSaying(message, "admitsFailure").filter(({ sentence }) => {
    const named = message.languages.flatMap((language) => language.kindsNamed(sentence.toLowerCase()));
    return named.length === 0 || failing.length === 0 ||
      named.some((kind) => (kind === "test") === (failing.at(-1) === "test"));
  });
  if (admissions.length > 0 && failedStep > (ledger.failureTold ?? 0)) ledger.failureTold = ledger.step;
  if (admissions.some(({ groups }) => groups.excused)) ledger.failureExcused = ledger.step;
}

export async function recordWaiver(ledger: Ledger, prompt: string): Promise<void> {
  const message = await readMessage(prompt.slice(0, MAX_READ));
  if (sentencesSaying(message, "asksToSkipChecks").length > 0) ledger.times.checksWaived = ledger.turnTime;
}
