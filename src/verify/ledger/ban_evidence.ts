import type { Ban } from "../bans/ban.ts";
import { hasCue } from "../languages/index.ts";
import { lazy } from "../lazy.ts";
import type { Project } from "../project.ts";
import type { Entry } from "./entry.ts";
import type { Ledger } from "./ledger.ts";

/** A ban or a leave from one of the user's prompts. */
export interface Spoken extends Ban {
  turn: number;
  /**
   * Halfway to the next prompt: a mission that began later is another one. Halfway, because a mission is timed by a
   * hook's clock, a little before or after its prompt's time in the transcript.
   */
  until?: number;
}

/** What the rule on broken rules must remember from one stop to the next. */
export interface BanEvidence {
  given?: Spoken[];
  lifts?: Spoken[];
  /** The time of the last prompt. */
  heardAt?: number;
  /** Fingerprints of the bans that the model's last message spoke of, and of those that it asked leave to break. */
  mentioned?: string[];
  proposed?: string[];
}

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

export function hasBans(ledger: Ledger, { bans }: Pick<Project, "bans">): boolean {
  return Boolean(bans?.length || ledger.bans?.given?.length);
}
