import { listFolder, statIfExists } from "../store/files.ts";
import type { Conversation } from "./conversation.ts";
import { readSession, sessionIdOf, sessionPath } from "./store.ts";

const HANDOVER_MS = 30_000;

/** After `/clear` the host names neither the model nor the session that has just ended. */
export function modelBeforeClear({ places: { center, project }, now }: Conversation): string | undefined {
  return listFolder(center).flatMap(({ name }) => sessionIdOf(name) ?? [])
    .filter((id) => now - (statIfExists(sessionPath(center, id))?.mtime?.getTime() ?? 0) < HANDOVER_MS)
    .map((id) => readSession(center, id)).filter((session) => session.clearedAt && session.project === project)
    .sort((a, b) => b.clearedAt! - a.clearedAt!)[0]?.model;
}
