import { join } from "pathe";
import { parseLevel } from "../mode/levels.ts";
import { MEGABYTE, readText, replaceFile } from "../store/files.ts";
import { parseObject } from "../store/json.ts";
import { withLock } from "../store/lock.ts";
import { fingerprint } from "../store/text.ts";
import { newSession, type Session } from "./state.ts";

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

/** A missing or corrupt file gives a new session: state is never worth blocking a prompt for. */
export function readSession(center: string, id: string): Session {
  const stored = parseObject(readText(sessionPath(center, id), MAX_BYTES) ?? "{}") ?? {};
  return { ...newSession(), ...stored, mode: parseLevel(stored.mode) };
}

/** Runs `action` on a session under its lock, then stores it if it changed. `save` does so earlier. */
export function withSession<T>(
  center: string,
  id: string,
  action: (session: Session, save: () => void) => T | Promise<T>,
): Promise<T> {
  return withLock(center, sessionName(id), async () => {
    const session = readSession(center, id);
    let stored = JSON.stringify(session);
    const save = (): void => {
      const current = JSON.stringify(session);
      if (current !== stored) replaceFile(sessionPath(center, id), current, { mode: 0o600, disposable: true });
      stored = current;
    };
    const result = await action(session, save);
    save();
    return result;
  }, PATIENCE_MS);
}
