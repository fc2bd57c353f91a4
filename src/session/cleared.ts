import { join } from "pathe";
import { logFault } from "../store/error_log.ts";
import { MEGABYTE, readText, replaceFile } from "../store/files.ts";
import { parseObject, stringOf } from "../store/json.ts";
import type { Conversation } from "./conversation.ts";

const HANDOVER = ".last_cleared";
const HANDOVER_MS = 30_000;

/** After `/clear` the host names neither the model nor the session that has just ended, so that session leaves a note. */
export function noteModelAtClear({ places: { center, project }, session: { model }, now }: Conversation): void {
  replaceFile(join(center, HANDOVER), JSON.stringify({ project, model, now }), { mode: 0o600, disposable: true });
}

export function modelBeforeClear({ places: { center, project }, now }: Conversation): string | undefined {
  try {
    const note = parseObject(readText(join(center, HANDOVER), MEGABYTE) ?? "");
    const isFresh = typeof note?.now === "number" && Math.abs(now - note.now) < HANDOVER_MS;
    return isFresh && note.project === project ? stringOf(note.model) : undefined;
  } catch (error) {
    logFault(center, "the model's name", error);
  }
}
