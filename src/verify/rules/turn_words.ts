import { readMessage } from "../claims/message.ts";
import { phraseIn, type Saying, sentencesSaying } from "../claims/phrases.ts";
import { sentencesOf } from "../claims/prose.ts";
import type { PhraseName } from "../languages/language.ts";
import type { Entry } from "../ledger/entry.ts";

const MAX_SAYINGS = 20;

/** Where a prompt or a message of the model says the phrase. */
export async function sayingsIn(entry: Entry, phrase: PhraseName): Promise<Saying[]> {
  if (entry.type !== "speech" && entry.type !== "prompt") return [];
  return sentencesSaying(await readMessage(entry.text), phrase).slice(0, MAX_SAYINGS);
}

/** Whether the user (`prompt`) or the model (`speech`) said the phrase in this turn, at step `from` or later. */
export async function saidInTurn(
  turn: readonly Entry[],
  type: "prompt" | "speech",
  phrase: PhraseName,
  from = 0,
): Promise<boolean> {
  for (const entry of turn) {
    if (entry.type === type && entry.step >= from && (await sayingsIn(entry, phrase)).length > 0) return true;
  }
  return false;
}

/** Whether a message ends by saying what the model does next, and so is no account of finished work. */
export async function leadsOn(text: string): Promise<boolean> {
  const message = await readMessage(text);
  const lastSentence = sentencesOf(message.lines.at(-1)?.text ?? "").at(-1) ?? "";
  return !text.trimEnd().endsWith("```") && !!phraseIn(message, "announcesNextStep", lastSentence);
}
