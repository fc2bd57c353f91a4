import { join } from "pathe";
import { MEGABYTE, readText, removeIfExists, replaceFile, statIfExists } from "../store/files.ts";
import { logError } from "../store/error_log.ts";
import { parseObject } from "../store/json.ts";
import { withLock } from "../store/lock.ts";
import { fingerprint } from "../store/text.ts";
import type { Session } from "./state.ts";
import { validSession } from "./validate.ts";

const MAX_BYTES = 16 * MEGABYTE;
/** The user is waiting for this lock. */
const PATIENCE_MS = 4000;

export function sessionName(id: string): string {
  return `session-${/^[\w-]{1,128}$/.test(id) ? id : fingerprint(id)}`;
}

/** The id of the session that a file of the center holds. */
export function sessionIdOf(fileName: string): string | undefined {
  return /^session-(.+)\.json$/.exec(fileName)?.[1];
}

export function sessionPath(center: string, id: string): string {
  return join(center, `${sessionName(id)}.json`);
}

/** An empty file that turns a session off. It can be made on a full disk, where the session cannot be stored. */
function offMarkerPath(center: string, id: string): string {
  return join(center, `${sessionName(id)}.off`);
}

/** A missing, corrupt or unreadable file gives a new session: state is never worth blocking a prompt for. */
export function readSession(center: string, id: string): Session {
  let text: string | undefined;
  try {
    text = readText(sessionPath(center, id), MAX_BYTES);
  } catch (error) {
    logError(center, "session", error);
  }
  const session = validSession(parseObject(text ?? "{}") ?? {}, Date.now());
  return statIfExists(offMarkerPath(center, id)) ? { ...session, mode: "off" } : session;
}

/** A session under its lock. Only `apply` replaces it. */
export interface OpenSession {
  readonly session: Readonly<Session>;
  /** Stores it now, rather than when the lock is given up. */
  save: () => void;
}

/** Runs `action` on a session under its lock, then stores the session if it changed. */
export function withSession<T>(center: string, id: string, action: (open: OpenSession) => T | Promise<T>): Promise<T> {
  return withLock(center, sessionName(id), async () => {
    const open: OpenSession = { session: readSession(center, id), save };
    let stored = JSON.stringify(open.session);
    const wasOff = open.session.mode === "off";
    function save(): void {
      const current = JSON.stringify(open.session);
      if (current === stored) return;
      try {
        replaceFile(sessionPath(center, id), current, { mode: 0o600, disposable: true });
        if (wasOff) removeIfExists(offMarkerPath(center, id));
      } catch (error) {
        if (open.session.mode !== "off") throw error;
        Deno.writeTextFileSync(offMarkerPath(center, id), "");
      }
      stored = current;
    }
    const result = await action(open);
    save();
    return result;
  }, PATIENCE_MS);
}
