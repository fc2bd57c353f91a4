import { listFolder, statIfExists } from "../store/files.ts";
import { readSession, sessionIdOf, sessionPath } from "./store.ts";

const RECENT_SESSIONS = 100;
const OFTEN = 3;
const MAX_NAMED = 5;

/** The check commands whose result the verifier could not read in most of their recent runs, the commonest first. */
export function unreadableCommands(center: string): { command: string; times: number }[] {
  const runs = listFolder(center).flatMap(({ name }) => sessionIdOf(name) ?? [])
    .map((id) => ({ id, modified: statIfExists(sessionPath(center, id))?.mtime?.getTime() ?? 0 }))
    .sort((a, b) => b.modified - a.modified).slice(0, RECENT_SESSIONS)
    .flatMap(({ id }) => {
      const stored = readSession(center, id).verifier?.ledger?.runs;
      // A command that checks several kinds has a run for each, at one step.
      return Array.isArray(stored) ? [...new Map(stored.map((run) => [run.step, run])).values()] : [];
    });
  return [...Map.groupBy(runs, ({ command }) => command)]
    .map(([command, all]) => ({ command, times: all.filter(({ unreadable }) => unreadable).length, of: all.length }))
    .filter(({ times, of }) => times >= OFTEN && times > of / 2)
    .sort((a, b) => b.times - a.times).slice(0, MAX_NAMED);
}
