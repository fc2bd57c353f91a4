import { join } from "pathe";
import { IDLE_LIMIT_MS } from "../mission/mission.ts";
import { logError } from "../store/error_log.ts";
import { draftOf, listFolder, readText, removeIfExists, statIfExists } from "../store/files.ts";
import { lockPath } from "../store/lock.ts";
import { apply } from "./apply.ts";
import type { Conversation } from "./conversation.ts";
import { decideEnd } from "./core/finish.ts";
import { readSession, sessionIdOf, sessionName, withSession } from "./store.ts";

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
/** What one start may spend, in looks at a file's time. Reading or removing a session costs more. */
const EFFORT = { allowed: 100, handling: 10 };
/** Holds more names than one start gets to. */
const TAIL_BYTES = 8192;

/**
 * Records the missions of sessions that died without an end, and removes their drafts and, after 30 days, them.
 * A round over many sessions is spread over many starts: `.sweep_queue` names the files that it has still to visit.
 */
export async function sweepSessions(conversation: Conversation, ownId: string): Promise<void> {
  const { center } = conversation.places;
  const [stamp, queue] = [join(center, ".last_sweep"), join(center, ".sweep_queue")];
  if (!statIfExists(queue)?.size) {
    const names = listFolder(center).map(({ name }) => name).filter((name) => name.includes("session-"));
    // The stamp's time is the start of this round, and its text the start of the one before.
    Deno.writeTextFileSync(stamp, `${modified(stamp)}\n`);
    Deno.writeTextFileSync(queue, names.map((name) => `\n${name}`).join(""));
  }
  const lastRound = Number(readText(stamp, TAIL_BYTES)) || 0;
  const file = Deno.openSync(queue, { read: true, write: true });
  try {
    let { size } = file.statSync();
    const tail = new Uint8Array(Math.min(size, TAIL_BYTES));
    file.seekSync(size - tail.length, Deno.SeekMode.Start);
    file.readSync(tail);
    for (let effort = 0, end = tail.length; effort < EFFORT.allowed && end > 0; effort++) {
      const start = Math.max(0, tail.lastIndexOf(0x0a, end - 1));
      if (start === 0 && end < tail.length && size > end) break;
      const name = new TextDecoder().decode(tail.subarray(start + 1, end));
      [size, end] = [size - (end - start), start];
      if (!/^[\w.-]+$/.test(name) || sessionIdOf(name) === ownId) continue;
      const handled = await sweepFile(conversation, name, lastRound).catch((error) => logError(center, "sweep", error));
      if (handled !== false) effort += EFFORT.handling;
    }
    file.truncateSync(size);
  } finally {
    file.close();
  }
}

/** Whether the file needed more than a look. */
async function sweepFile({ places, layers, now }: Conversation, name: string, lastRound: number): Promise<boolean> {
  const { center } = places;
  const [path, id] = [join(center, name), sessionIdOf(name)];
  const idleSince = modified(path);
  const idleAt = (time: number): boolean => time - idleSince > IDLE_LIMIT_MS;
  if ((draftOf(name) && idleAt(now)) || (name.endsWith(".off") && now - idleSince > KEEP_MS)) removeIfExists(path);
  if (!id || !idleAt(now)) return false;
  // A round from before the clock was set back says nothing.
  const isNewlyIdle = !idleAt(lastRound) || lastRound > now;
  if (isNewlyIdle && readSession(center, id).mission) {
    await withSession(center, id, (open) => {
      const other = Object.assign(open, { places, layers, now });
      return apply(other, decideEnd(other));
    });
  }
  const isExpired = now - idleSince > KEEP_MS;
  if (isExpired) [path, lockPath(center, sessionName(id))].forEach(removeIfExists);
  return isNewlyIdle || isExpired;
}

function modified(path: string): number {
  return statIfExists(path)?.mtime?.getTime() ?? 0;
}
