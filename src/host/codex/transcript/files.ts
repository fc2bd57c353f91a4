import { join } from "pathe";
import { listFolder } from "../../../store/files.ts";

const DAY_MS = 86_400_000;
const MAX_DAYS = 400;
const DATED_PATH = /^(.+)[\\/]\d{4}[\\/]\d\d[\\/]\d\d[\\/]rollout-[^\\/]+$/;

/** A rewind goes on in a new file, whose name has a second id. Undefined for a conversation's first file. */
export function partOf(transcript: string): string | undefined {
  return /_([\da-f-]{36})\.jsonl$/.exec(transcript)?.[1];
}

/** The file that a conversation is written to now. */
export function latestFile(sessions: string, sessionId: string): string | undefined {
  return threadFile(sessions, sessionId, Date.now());
}

export function agentFile(transcript: string, agentId: string): string | undefined {
  const sessions = DATED_PATH.exec(transcript)?.[1];
  return sessions && threadFile(sessions, agentId, startOf(agentId));
}

/** The main thread's transcript, given that of any of its agents. */
export function conversationOf(transcript: string, sessionId: string): string {
  const sessions = transcript.includes(sessionId) ? undefined : DATED_PATH.exec(transcript)?.[1];
  return (sessions && latestFile(sessions, sessionId)) ?? transcript;
}

/** A thread's last file that was begun by `until`. The folders, `YYYY/MM/DD`, go by the local date. */
function threadFile(sessions: string, id: string, until: number): string | undefined {
  const first = Math.max(startOf(id), until - MAX_DAYS * DAY_MS);
  for (let time = until + DAY_MS; time > first - 2 * DAY_MS; time -= DAY_MS) {
    const folder = join(sessions, new Date(time).toISOString().slice(0, 10).replaceAll("-", "/"));
    const file = listFolder(folder).findLast(({ name }) => name.includes(id) && name.endsWith(".jsonl"));
    if (file) return join(folder, file.name);
  }
  return undefined;
}

/** An id opens with the time at which it was made. */
function startOf(id: string): number {
  return parseInt(id.replace("-", "").slice(0, 12), 16);
}
