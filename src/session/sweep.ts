import { join } from "pathe";
import { IDLE_LIMIT_MS } from "../mission/mission.ts";
import { draftOf, listFolder, removeIfExists, statIfExists } from "../store/files.ts";
import { lockPath } from "../store/lock.ts";
import { apply } from "./apply.ts";
import type { Conversation } from "./conversation.ts";
import { decideEnd } from "./core/finish.ts";
import { readSession, sessionIdOf, sessionName, withSession } from "./store.ts";

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

/** Records the missions of sessions that died without an end, and removes their drafts and, after 30 days, them. */
export async function sweepSessions({ places, layers, now }: Conversation, ownId: string): Promise<void> {
  const { center } = places;
  const stamp = join(center, ".last_sweep");
  const modified = (path: string): number => statIfExists(path)?.mtime?.getTime() ?? 0;
  const lastSweep = modified(stamp);
  Deno.writeTextFileSync(stamp, "\n");

  for (const { name } of listFolder(center)) {
    if (draftOf(name)?.startsWith("session-") && now - modified(join(center, name)) > IDLE_LIMIT_MS) {
      removeIfExists(join(center, name));
    }
    const id = sessionIdOf(name);
    if (!id || id === ownId) continue;
    const idleSince = modified(join(center, name));
    const idleAt = (time: number): boolean => time - idleSince > IDLE_LIMIT_MS;
    if (idleAt(now) && !idleAt(lastSweep) && readSession(center, id).mission) {
      await withSession(center, id, (open) => {
        const other = Object.assign(open, { places, layers, now });
        return apply(other, decideEnd(other));
      });
    }
    if (now - idleSince > KEEP_MS) [join(center, name), lockPath(center, sessionName(id))].forEach(removeIfExists);
  }
}
