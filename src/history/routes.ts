import { hostNamed } from "../host/hosts.ts";
import { savingFault } from "../memory/damage.ts";
import { centerFile } from "../memory/paths.ts";
import { parseLevel } from "../mode/levels.ts";
import { readBytes, replaceFile } from "../store/files.ts";
import { type JsonObject, stringOf } from "../store/json.ts";
import { appendRecord, type JsonLine, readEntries, removeEntries } from "../store/jsonl.ts";
import { withLock } from "../store/lock.ts";
import { normalKind, parseKind } from "./kinds.ts";
import { type MissionOutcome, OUTCOMES, type RouteRecord, WHYS } from "./record.ts";
import { keepingTallies } from "./tally_cache.ts";

const LOCK = "mission";

export function parseOutcome(word: unknown): MissionOutcome | undefined {
  return oneOf(OUTCOMES, word);
}

/** Oldest first, with the Python plugin's kinds and levels in today's words. */
export function readRoutes(center: string): RouteRecord[] {
  return routesIn(readEntries(centerFile(center, "missions")));
}

/** The same, and why some of them cannot be read. */
export function readRoutesAndFault(center: string): { routes: RouteRecord[]; fault?: Error } {
  const path = centerFile(center, "missions");
  const unread: JsonLine[] = [];
  const routes = routesIn(readEntries(path), unread);
  return { routes, fault: savingFault(path, unread) };
}

function routesIn(entries: Iterable<JsonLine>, unread?: JsonLine[]): RouteRecord[] {
  const routes: RouteRecord[] = [];
  const kinds = new Map<string, string>();
  for (const entry of entries) {
    if (!entry.record) unread?.push(entry);
    const route = routeOf(entry.record);
    if (!route) continue;
    if (!kinds.has(route.kind)) kinds.set(route.kind, normalKind(route.kind));
    route.kind = kinds.get(route.kind)!;
    routes.push(route);
  }
  return routes;
}

/** Appends a mission. `replaces` is its earlier record, where it went on after it had been recorded. */
export async function saveRoute(center: string, record: RouteRecord, replaces?: RouteRecord): Promise<void> {
  const route = storable(record);
  const path = centerFile(center, "missions");
  await withLock(center, LOCK, () => {
    if (!replaces) return keepingTallies(center, route, () => appendRecord(path, route));
    const earlier = storable(replaces);
    const entry = lastEntry(path, (stored) => isSameMission(stored, earlier));
    // The user's correction stands until the mission brings other evidence.
    const stored = routeOf(entry?.record);
    const stands = stored?.why === "corrected" && route.outcome === earlier.outcome && route.why === earlier.why;
    appendRecord(path, stands ? { ...route, outcome: stored.outcome, why: stored.why } : route);
    if (entry) removeEntries(path, ({ start }) => start === entry.start);
  });
}

/** Gives the newest mission the outcome that the user names, and returns it as it was. Other fields and lines stay. */
export async function correctLastRoute(center: string, outcome: MissionOutcome): Promise<RouteRecord | undefined> {
  const path = centerFile(center, "missions");
  return await withLock(center, LOCK, () => {
    const entry = lastEntry(path, () => true);
    if (!entry) return undefined;
    const old = readBytes(path, Infinity)!;
    const line = new TextEncoder().encode(`${JSON.stringify({ ...entry.record, outcome, why: "corrected" })}\n`);
    const bytes = new Uint8Array(entry.start + line.length + old.length - entry.end);
    bytes.set(old.subarray(0, entry.start));
    bytes.set(line, entry.start);
    bytes.set(old.subarray(entry.end), entry.start + line.length);
    replaceFile(path, bytes);
    return routeOf(entry.record);
  });
}

/** Removes the missions that match, as their lines have them, and counts them. */
export function removeRoutes(center: string, matches: (route: RouteRecord) => boolean): Promise<number> {
  return withLock(center, LOCK, () =>
    removeEntries(centerFile(center, "missions"), ({ record }) => {
      const route = routeOf(record);
      return route !== undefined && matches(route);
    }));
}

export function routeOf(record: JsonObject | undefined): RouteRecord | undefined {
  if (!record) return undefined;
  const [kind, level, outcome] = [stringOf(record.kind), parseLevel(record.mode_used), parseOutcome(record.outcome)];
  if (!kind || !level || level === "off" || !outcome) return undefined;
  return {
    ts: stringOf(record.ts) ?? "",
    kind,
    mode_used: level === "router" ? "lite" : level,
    turns: amountOf(record.turns),
    tokens: amountOf(record.tokens),
    outcome,
    why: oneOf(WHYS, record.why),
    escalated_from: parseLevel(record.escalated_from),
    suggested: parseLevel(record.suggested),
    host: hostNamed(record.host),
  };
}

function lastEntry(path: string, matches: (route: RouteRecord) => boolean): JsonLine | undefined {
  let last: JsonLine | undefined;
  for (const entry of readEntries(path)) {
    const route = routeOf(entry.record);
    if (route && matches(route)) last = entry;
  }
  return last;
}

function isSameMission(stored: RouteRecord, saved: RouteRecord): boolean {
  if (stored.ts !== saved.ts) return false;
  const { outcome, why } = stored.why === "corrected" ? stored : saved;
  return JSON.stringify(stored) === JSON.stringify({ ...saved, outcome, why, host: stored.host });
}

function oneOf<Word extends string>(words: readonly Word[], value: unknown): Word | undefined {
  const written = stringOf(value)?.trim().toLowerCase();
  return words.find((word) => word === written);
}

/** Rebuilt from known words and numbers alone, so that no prompt text or path can reach the file. */
function storable(record: RouteRecord): RouteRecord {
  const route = parseKind(record.kind) && routeOf({ ...record, kind: normalKind(record.kind) });
  if (!route) throw new Error("cannot record a mission: its kind, level or outcome is unknown");
  return route;
}

/** Zero means that nothing was measured, as in a session without a transcript. */
function amountOf(value: unknown): number | undefined {
  const amount = typeof value === "string" ? Number(value) : value;
  return typeof amount === "number" && amount > 0 && amount <= Number.MAX_SAFE_INTEGER ? amount : undefined;
}
