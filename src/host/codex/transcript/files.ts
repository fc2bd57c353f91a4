import { join } from "pathe";
import { listFolder } from "../../../store/files.ts";

const DAY_MS = 86_400_000;
const DATED_PATH = /^(.+)[\\/]\d{4}[\\/]\d\d[\\/]\d\d[\\/]rollout-[^\\/]+$/;

/** A thread's file in `sessions/YYYY/MM/DD`. Its id opens with the time it began; the folder has the local date. */
export function threadFile(sessions: string, id: string): string | undefined {
  const began = parseInt(id.replace("-", "").slice(0, 12), 16);
  for (const time of began > 0 ? [began, began - DAY_MS, began + DAY_MS] : []) {
    const folder = join(sessions, new Date(time).toISOString().slice(0, 10).replaceAll("-", "/"));
    const file = listFolder(folder).findLast(({ name }) => name.includes(id) && name.endsWith(".jsonl"));
    if (file) return join(folder, file.name);
  }
  return undefined;
}

/** The file of another thread of the same user. */
export function relatedFile(transcript: string, id: string): string | undefined {
  const sessions = DATED_PATH.exec(transcript)?.[1];
  return sessions && threadFile(sessions, id);
}

/** The main thread's transcript, given that of any of its agents. */
export function conversationOf(transcript: string, sessionId: string): string {
  return transcript.includes(sessionId) ? transcript : relatedFile(transcript, sessionId) ?? transcript;
}
