import { readRoutes } from "../history/routes.ts";
import { listFolder } from "../store/files.ts";
import { readSession, sessionIdOf } from "./store.ts";

/** The session that holds the last mission, if that has ended but waits for the next prompt to be recorded. */
export function sessionWithUnrecordedEnd(center: string): string | undefined {
  const lastRecorded = Date.parse(readRoutes(center).at(-1)?.ts ?? "") || 0;
  const ends = listFolder(center).flatMap(({ name }) => sessionIdOf(name) ?? []).flatMap((id) => {
    const { mission } = readSession(center, id);
    return mission?.closing && !mission.recorded ? [{ id, time: mission.lastActive }] : [];
  });
  return ends.filter(({ time }) => time >= lastRecorded).sort((a, b) => b.time - a.time)[0]?.id;
}
