import { dirname, join } from "pathe";
import { canonical } from "../gravity/item.ts";
import { readNote } from "../gravity/notes.ts";
import type { Places } from "../host/places.ts";
import { routeOf } from "../history/routes.ts";
import { clearCaches } from "../memory/cache.ts";
import { addSites, isGone, nameAt, namerOf, noteOlderProjects, pathOf, readSites } from "../memory/identity.ts";
import { identifiersOf } from "../memory/identifiers.ts";
import { centerFile, FILES } from "../memory/paths.ts";
import { addItems } from "../memory/edit.ts";
import {
  factStore,
  type Item,
  masked,
  patternStore,
  plain,
  readItems,
  ruleStores,
  type Store,
  timeOf,
} from "../memory/stores.ts";
import { makePrivateFolder, MEGABYTE, readEditable, replaceFile } from "../store/files.ts";
import { type JsonObject, stringOf } from "../store/json.ts";
import { readEntries, replaceEntries } from "../store/jsonl.ts";
import { withLock } from "../store/lock.ts";
import { isInside } from "../store/project.ts";
import type { ExportedCenter } from "./archive.ts";

export interface Imported {
  /** What was new, or newer than this center's. */
  added: Record<"facts" | "patterns" | "rules" | "missions" | "findings" | "pages", number>;
  /** Pages that this center has with other text. They are left as they are. */
  kept: string[];
}

/** Merges an export into the center. Importing it again adds nothing, so a run that was cut off can be repeated. */
export async function importArchive(places: Places, archive: ExportedCenter): Promise<Imported> {
  const { center } = places;
  // Whatever cannot be read stops the import before its first write.
  for (const name of Object.values(FILES)) readEntries(join(center, name));
  const pages = archive.pages.map(({ path, text }) => {
    const target = join(center, String(path));
    return { name: String(path), target, text: String(text), own: readNote(target) };
  });

  const names = adoptProjects(places, archive);
  const local = (records: JsonObject[]): JsonObject[] =>
    records.map((record) => ({ ...masked(record), project: names.get(record.project) }));
  const [rules, plainRules] = ruleStores(places, "global");
  const added = {
    facts: await mergeItems(factStore(center), local(archive.facts)),
    patterns: await mergeItems(patternStore(center), local(archive.patterns)),
    rules: await mergeItems(rules, local(archive.rules), plainRules),
    missions: await withLock(center, "mission", () => mergeEvents(centerFile(center, "missions"), archive.missions)),
    findings: await withLock(center, "finding", () => mergeEvents(centerFile(center, "findings"), archive.findings)),
    pages: 0,
  };
  const kept: string[] = [];
  for (const { name, target, text, own } of pages) {
    if (name === FILES.plainRules) added.rules += await mergePlainRules(plainRules!, text, rules);
    else if (own === undefined) {
      makePrivateFolder(dirname(target));
      replaceFile(target, text, { mode: 0o600 });
      added.pages++;
    } else if (canonical(own) !== canonical(text)) kept.push(name);
  }
  clearCaches(center);
  return { added, kept };
}

/** Each project's name on this machine: that of a clone of it, else its path, moved to this home if it is there. */
function adoptProjects(places: Places, archive: ExportedCenter): Map<unknown, string> {
  noteOlderProjects(places);
  const sites = readSites(places.center);
  const described = new Map(archive.projects.map((record) => [record.project, record]));
  const names = new Map<unknown, string>();
  for (const { project } of [...archive.facts, ...archive.patterns, ...archive.rules]) {
    if (!project || names.has(project)) continue;
    const [remote, reflog] = ["remote", "reflog"].map((field) => stringOf(described.get(project)?.[field]));
    const clone = sites.findLast((site) => remote && site.remote === remote);
    const path = rehomed(String(project), archive.home, places.home);
    const present = identifiersOf(pathOf(path));
    // A project that is here but has no records yet must not be taken for the one that arrives.
    const occupant = sites.some((site) => site.project === path) ? [] : [{ project: path, ...present }];
    const name = clone?.project ?? nameAt(path, { remote, reflog }, [...sites, ...occupant]);
    if (!sites.some((site) => site.project === name)) {
      sites.push({ project: name, remote, reflog });
      addSites(places.center, sites.slice(-1));
    }
    names.set(project, name);
  }
  const nameOf = namerOf(sites);
  return new Map([...names].map(([exported, name]) => [exported, nameOf(name)]));
}

function rehomed(path: string, from: string | undefined, to: string): string {
  return from && isInside(from, path) && isGone({ project: path }) ? to + path.slice(from.length) : path;
}

/** Of two items with one name the newer stands. Counts those whose text was new. */
async function mergeItems<T extends Item>(store: Store<T>, records: JsonObject[], sibling?: Store<T>): Promise<number> {
  const keyOf = (item: T): string => `${item.project}\n${plain(store.nameOf(masked(item)))}`;
  const newest = new Map(
    [...sibling ? readItems(sibling) : [], ...readItems(store)].map((item) => [keyOf(item), item]),
  );
  const taken = new Map<string, JsonObject>();
  const changed = new Set<string>();
  for (const record of records) {
    const item = store.parse({ text: "", record });
    if (!item) continue;
    const [key, old] = [keyOf(item), newest.get(keyOf(item))];
    const isSame = old && plain(store.textOf(masked(old))) === plain(store.textOf(item));
    // A fact's date decides which fact corrects which. Of a rule or pattern, only the text matters.
    if (old && (timeOf(item) <= timeOf(old) || (isSame && store.type === "rule"))) continue;
    if (!isSame) changed.add(key);
    newest.set(key, item);
    taken.set(key, record);
  }
  if (taken.size) await addItems(store, [...taken.values()] as T[], { renews: () => true });
  return changed.size;
}

/** Missions and findings, in the order of their times. Equal ones may be many, so each record here answers for one. */
function mergeEvents(path: string, records: JsonObject[]): number {
  const keyOf = (record: JsonObject): string =>
    JSON.stringify(routeOf(record) ? { ...routeOf(record), outcome: "", why: "" } : [record.ts, record.type]);
  const entries = [...readEntries(path)].filter(({ record }) => record);
  const unmatched = Map.groupBy(entries, ({ record }) => keyOf(record!));
  const outdated = new Set<number>();
  const added = records.filter((record) => {
    const twin = unmatched.get(keyOf(record))?.shift();
    if (twin && record.why === "corrected" && twin.record!.why !== "corrected") outdated.add(twin.start);
    return !twin || outdated.has(twin.start);
  });
  if (!added.length) return 0;
  const earliest = added.reduce((least, record) => Math.min(least, timeOf(record)), Infinity);
  const later = entries.filter(({ record, start }) => timeOf(record!) > earliest && !outdated.has(start));
  const moved = new Set([...outdated, ...later.map(({ start }) => start)]);
  const merged = [...later.map(({ record }) => record!), ...added].sort((a, b) => timeOf(a) - timeOf(b));
  replaceEntries(path, ({ start }) => moved.has(start), merged);
  return added.length;
}

function mergePlainRules<T extends Item>(store: Store<T>, text: string, sibling: Store<T>): Promise<number> {
  return withLock(store.center, store.type, () => {
    const known = new Set([store, sibling].flatMap(readItems).map((item) => plain(store.nameOf(item))));
    const added = text.split(/\r\n?|\n/).filter((line) => {
      const item = line.trim() && store.parse({ text: line.trim() });
      const name = item && plain(store.nameOf(item));
      return name && !known.has(name) && known.add(name);
    });
    if (!added.length) return 0;
    const own = readEditable(store.path, 4 * MEGABYTE);
    const end = own?.text.includes("\r\n") ? "\r\n" : "\n";
    const whole = own ? `${own.mark}${own.text}${/[^\n]$/.test(own.text) ? end : ""}${added.join(end)}${end}` : text;
    replaceFile(store.path, whole, { mode: 0o600 });
    return added.length;
  });
}
