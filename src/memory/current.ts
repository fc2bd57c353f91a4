import type { Places } from "../host/places.ts";
import { meaningOf, resembles } from "./corrections.ts";
import { entriesHolding } from "./lookup.ts";
import { appliesTo, type Item, plain, projectOf, readItems, sharedStores, type Store, timeOf } from "./stores.ts";

/** Of these items, those that no other repeats, replaces or corrects. They keep their order. */
export function currentItems<T extends Item>(store: Store<T>, items: T[]): T[] {
  if (items.length < 2) return items;
  const key = (item: T): string => plain(store.nameOf(item));
  const newest = new Map<string, T>();
  for (const item of items) {
    const rival = newest.get(key(item));
    if (!rival || outranks(item, rival)) newest.set(key(item), item);
  }
  const distinct = items.filter((item) => newest.get(key(item)) === item);
  return store.type === "fact" && distinct.length > 1 ? uncorrected(distinct, store.textOf) : distinct;
}

/** Of these items, oldest first, those that recall leaves out for a newer one with other words. */
export function replacedItems<T extends Item>(store: Store<T>, items: T[]): T[] {
  const textOf = (item: T): string => plain(store.textOf(item));
  const current = new Set(currentItems(store, items.toReversed()).map(textOf));
  return items.filter((item) => !current.has(textOf(item)));
}

/**
 * Of the patterns that a search found, those that none of the stores has a newer version of. The search cannot tell: the
 * newer one may share no word with the request.
 */
export function withoutReplaced<T extends Item>(stores: Store<T>[], found: T[], project: string): T[] {
  const [store] = stores;
  if (store?.type !== "pattern" || !found.length || !stores.some(({ isShared }) => isShared)) return found;
  const names = found.map((item) => plain(store.nameOf(item)));
  const versions = stores.flatMap((each) =>
    [...entriesHolding(each.path, names)].flatMap((entry) => each.parse(entry) ?? [])
  )
    .filter((version) => appliesTo(version, project));
  return found.filter((item, at) =>
    !versions.some((version) =>
      plain(store.nameOf(version)) === names[at] && store.textOf(version) !== store.textOf(item) &&
      outranks(version, item)
    )
  );
}

/** What to tell the model of the matches in the user's own store and in the repository's. Each fact has its date. */
export function currentTexts<T extends Item>(
  store: Store<T>,
  own: T[],
  shared: T[],
): Record<"own" | "shared", string[]> {
  const current = currentItems(store, [...own, ...shared]);
  const textOf = (item: T): string => {
    const time = timeOf(item);
    if (store.type !== "fact" || !time) return store.textOf(item);
    const iso = new Date(time).toISOString();
    const sharesDay = current.some((other) =>
      timeOf(other) !== time && other.ts?.startsWith(iso.slice(0, 10)) &&
      resembles(store.textOf(other), store.textOf(item))
    );
    return `${store.textOf(item)} (${sharesDay ? `${iso.slice(0, 19)}Z` : iso.slice(0, 10)})`;
  };
  const among = (items: T[]): string[] => items.filter((item) => current.includes(item)).map(textOf);
  return { own: among(own), shared: among(shared) };
}

/** Whether something newer speaks of the same thing, so that learning an item again must give it a new date. */
export function isOvertaken<T extends Item>(places: Places, store: Store<T>, item: T): boolean {
  if (store.type === "rule" || !timeOf(item)) return false;
  const [project, time, name] = [projectOf(places), timeOf(item), plain(store.nameOf(item))];
  return [store, ...readableShared(places, store)].flatMap(readItems).some((other) =>
    appliesTo(other, project) && timeOf(other) > time && plain(store.textOf(other)) !== plain(store.textOf(item)) &&
    (store.type === "fact" ? resembles(store.textOf(other), name) : plain(store.nameOf(other)) === name)
  );
}

/** A link in a clone must not stop the user from saving to their own store. */
function readableShared<T extends Item>(places: Places, store: Store<T>): Store<T>[] {
  try {
    return sharedStores(places, store);
  } catch {
    return [];
  }
}

/** A fact with no date may be the newer one, so it stays. One that holds everywhere corrects none of a project's own. */
function uncorrected<T extends Item>(facts: T[], textOf: (fact: T) => string): T[] {
  const read = facts.map((fact) => ({ fact, time: timeOf(fact), ...meaningOf(textOf(fact)) }));
  const [deniedAt, deniedHereAt] = [new Map<string, number>(), new Map<string, number>()];
  for (const { fact, time, denies } of read.toSorted((a, b) => a.time - b.time)) {
    for (const denied of denies) {
      deniedAt.set(denied, time);
      if (fact.project) deniedHereAt.set(denied, time);
    }
  }
  return read.filter(({ fact, time, says }) =>
    !time || says.every((said) => ((fact.project ? deniedHereAt : deniedAt).get(said) ?? 0) <= time)
  ).map(({ fact }) => fact);
}

/** What a project says of itself comes before what holds everywhere, and then the newer before the older. */
export function outranks(item: Item, other: Item): boolean {
  return !item.project === !other.project ? timeOf(item) > timeOf(other) : !other.project;
}
