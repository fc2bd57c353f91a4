import type { Answer } from "../../host/transcript/events.ts";
import { hasCue } from "../languages/index.ts";
import { lazy } from "../lazy.ts";
import type { Project } from "../project.ts";
import type { Entry } from "./entry.ts";
import type { Ledger } from "./ledger.ts";

const promptCode = lazy(() => import("../bans/prompt.ts"));
const speechCode = lazy(() => import("../bans/speech.ts"));

export async function recordBanEvidence(ledger: Ledger, entry: Entry, project: Project): Promise<void> {
  if (entry.type !== "prompt" || entry.from !== "user") return;
  if (!hasBans(ledger, project) && !hasCue("ban", entry.text)) return;
  for (const each of [...ledger.bans?.given ?? [], ...ledger.bans?.lifts ?? []]) {
    each.until ??= (each.time + entry.time) / 2;
  }
  ledger.bans = await (await promptCode()).hearPrompt(entry, ledger, project);
}

/** Only the last words before a prompt count: they are what a "yes" answers. */
export async function recordBansSpokenOf(ledger: Ledger, text: string, project: Project): Promise<void> {
  if (!hasBans(ledger, project)) return;
  ledger.bans = { ...ledger.bans, ...await (await speechCode()).hearSpeech(text, ledger, project) };
}

/** An answer to the model's question tool is the user's word too, though it starts no turn. */
export async function recordAnswer(ledger: Ledger, event: Answer & { time: number }, project: Project): Promise<void> {
  if (!hasBans(ledger, project)) return;
  const { heardAt } = ledger.bans ?? {};
  await recordBansSpokenOf(ledger, event.question, project);
  const heard = await (await promptCode()).hearPrompt({ text: event.answer, time: event.time }, ledger, project);
  ledger.bans = { ...heard, heardAt, mentioned: [], proposed: [] };
}

export function hasBans(ledger: Ledger, { bans }: Pick<Project, "bans">): boolean {
  return Boolean(bans?.length || ledger.bans?.given?.length);
}
