import { join } from "pathe";
import { pathVariable, type Places } from "../host/places.ts";
import { makePrivateFolder } from "../store/files.ts";
import { timestamp } from "../store/json.ts";
import { appendRecord } from "../store/jsonl.ts";
import { withLock } from "../store/lock.ts";
import { maskSecrets } from "../store/secrets.ts";

const LINES = { most: 200, first: 40, last: 20 };
const MAX_CHARACTERS = 100_000;

export interface LoggedPrompt {
  session: string;
  cwd: string;
  prompt: string;
  now: number;
}

/** Appends a prompt to the log of its UTC day. `lines` and `chars` describe the prompt as it was typed. */
export async function logPrompt(places: Places, { session, cwd, prompt, now }: LoggedPrompt): Promise<void> {
  const ts = timestamp(now);
  const folder = pathVariable("KASIDIT_LOG_DIR") ?? join(places.center, "logs");
  // Masked first: trimming could cut off the line that shows a key to be one.
  const masked = maskSecrets(prompt);
  const kept = trimCharacters(trimLines(masked));
  const lines = linesOf(prompt).length;
  const record = {
    ts,
    host: places.host,
    session,
    cwd,
    lines,
    chars: prompt.length,
    trimmed: kept !== masked,
    prompt: kept,
  };
  await withLock(places.center, "prompt-log", () => {
    makePrivateFolder(folder);
    appendRecord(join(folder, `${ts.slice(0, 10)}.jsonl`), record);
  });
}

function linesOf(text: string): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}

function trimLines(text: string): string {
  const lines = linesOf(text);
  if (lines.length <= LINES.most) return text;
  const gap = `[trimmed ${lines.length - LINES.first - LINES.last} lines]`;
  return [...lines.slice(0, LINES.first), gap, ...lines.slice(-LINES.last)].join("\n");
}

function trimCharacters(text: string): string {
  if (text.length <= MAX_CHARACTERS) return text;
  const [first, last] = [text.slice(0, MAX_CHARACTERS / 2), text.slice(-MAX_CHARACTERS / 2)];
  return `${first}\n[trimmed ${text.length - MAX_CHARACTERS} characters]\n${last}`.toWellFormed();
}
