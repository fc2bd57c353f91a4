import type { Places } from "../host/places.ts";
import { logError } from "../store/error_log.ts";
import { readEntries } from "../store/jsonl.ts";
import { clip, count } from "../store/text.ts";
import { clearCaches } from "../memory/cache.ts";
import { itemLine } from "./list.ts";
import { readPage } from "../recall/notes.ts";
import { centerFile, checkoutsOf } from "../memory/paths.ts";
import { removeRoutes, routeOf } from "../history/routes.ts";
import {
  allItems,
  isKind,
  type Listed,
  type MemoryAnswer,
  MemoryUsageError,
  type Options,
  parseType,
  type Type,
  TYPES,
  withoutCopies,
} from "./selection.ts";
import { removeItems } from "../memory/edit.ts";
import { appliesTo, idOf, plain, projectOf, type SavedRule } from "../memory/stores.ts";
import { disown } from "../standing/authorship.ts";

const MAX_SHOWN = 5;

interface Target {
  items: Listed[];
  /** As they are stored. */
  kinds: Set<string>;
}

/** Removes exactly what was named. A name that fits nothing, or things of several types, removes nothing. */
export async function forget(places: Places, words: string[], options: Options): Promise<MemoryAnswer> {
  const { items, kinds } = findTarget(places, words, options);
  const removed = { facts: 0, patterns: 0, rules: 0, missions: 0 };
  if (kinds.size) removed.missions = await removeRoutes(places.center, ({ kind }) => kinds.has(kind));
  for (const store of new Set(items.map((listed) => listed.store))) {
    const ids = new Set(items.filter((listed) => listed.store === store).map(({ id }) => id));
    await removeItems(store, (item) => ids.has(idOf(store, item)));
  }
  const projectRules = items.filter(({ store }) => store.type === "rule" && store.isShared);
  if (projectRules.length) await disown(places, projectRules.map(({ item }) => item as SavedRule));
  const distinct = withoutCopies(items);
  for (const { store } of distinct) removed[`${store.type}s`]++;
  clearCaches(places.center);
  const amounts = TYPES.filter((type) => removed[`${type}s`]).map((type) => count(removed[`${type}s`], type));
  const what = distinct.length <= MAX_SHOWN ? lines(distinct, places) : "";
  const shared = items.some(({ store }) => store.isShared && store.type !== "rule")
    ? "\nCommit .kasidit/ to remove this for your team too."
    : "";
  return {
    text: `forgot ${amounts.join(", ") || "nothing"}${what}${shared}${leftInPage(items, places)}`,
    data: { removed },
  };
}

/** `PATTERNS.md` may be shared with a team, so a forgotten pattern's section is pointed out and not removed. */
function leftInPage(items: Listed[], places: Places): string {
  const names = items.filter(({ store }) => store.type === "pattern").map(({ name }) => plain(`## ${name}`));
  if (!names.length) return "";
  try {
    const page = readPage(checkoutsOf(places), "PATTERNS.md");
    const left = page?.text.split("\n").filter((line) => names.includes(plain(line))).length;
    return left
      ? `\n.kasidit/PATTERNS.md still has ${count(left, "section")} of the same name; edit that page too`
      : "";
  } catch (error) {
    logError(places.center, "memory", error);
    return "";
  }
}

function findTarget(places: Places, words: string[], { kind, all }: Options): Target {
  const type = parseType(words[0]);
  const rest = words.slice(type ? 1 : 0).join(" ");
  if (kind && (rest || (type && type !== "mission"))) {
    throw new MemoryUsageError('"--kind" names missions, and nothing else');
  }
  if (!kind && !rest && !(type && all)) {
    throw new MemoryUsageError("missing what to forget: give a kind, an id, a name or a text, or a TYPE with --all");
  }
  const project = projectOf(places);
  const everything = { items: allItems(places), kinds: storedKinds(places.center) };
  const select = (type: Type | undefined, name?: string): Target => {
    const spellings = name === undefined ? undefined : [name, name.replace(/^["'“](.*)["'”]$/s, "$1")].map(plain);
    const fits = (...texts: string[]): boolean => !spellings || texts.some((text) => spellings.includes(plain(text)));
    const kinds = (type ?? "mission") === "mission" ? everything.kinds : [];
    return {
      items: everything.items.filter(({ id, name, text, item, store }) =>
        (type ?? store.type) === store.type && (fits(id) || ((all || appliesTo(item, project)) && fits(name, text)))
      ),
      kinds: new Set(kinds.filter((stored) => !spellings || spellings.some((spelling) => isKind(stored, spelling)))),
    };
  };
  if (!kind && !rest) return select(type);
  // A fact may itself start with a type's name: "rules live in config/".
  const readings = kind ? [select("mission", kind)] : [select(type, rest), select(undefined, words.join(" "))];
  const target = readings.find(({ items, kinds }) => items.length || kinds.size);
  const name = clip(kind ?? rest, 100);
  if (!target) {
    const near = withoutCopies(everything.items).filter(({ text }) => plain(text).includes(plain(name))).slice(
      -MAX_SHOWN,
    );
    const hint = near.length ? `; to forget one of these, give its id:${lines(near, places)}` : "";
    throw new Error(`cannot forget "${name}": nothing here has that kind, id, name or text${hint}`);
  }
  const types = new Set([...target.items.map(({ store }) => store.type), ...target.kinds.size ? ["mission"] : []]);
  if (types.size > 1) throw new Error(`cannot forget "${name}": put its type before it, ${[...types].join(" or ")}`);
  return target;
}

function storedKinds(center: string): string[] {
  const kinds = new Set<string>();
  for (const { record } of readEntries(centerFile(center, "missions"))) kinds.add(routeOf(record)?.kind ?? "");
  return [...kinds].filter(Boolean);
}

function lines(items: Listed[], places: Places): string {
  const project = projectOf(places);
  return items.map((listed) => `\n  ${itemLine(listed, project, places)}`).join("");
}
