import type { Places } from "../host/places.ts";
import { logError } from "../store/error_log.ts";
import { normalKind } from "../history/kinds.ts";
import {
  factStore,
  idOf,
  type Item,
  patternStore,
  plain,
  readItems,
  ruleStores,
  sharedStores,
  type Store,
} from "../memory/stores.ts";

export const TYPES = ["fact", "pattern", "rule", "mission"] as const;
const MISSION_WORDS = ["route", "kind", "history"];

export type Type = typeof TYPES[number];

export interface Options {
  kind?: string;
  all?: boolean;
}

export interface MemoryAnswer {
  text: string;
  data: unknown;
}

/** A fact, pattern or rule as the user sees it. */
export interface Listed {
  id: string;
  name: string;
  text: string;
  item: Item;
  store: Store<Item>;
}

export class MemoryUsageError extends Error {}

/** The type that a word names, in the singular or the plural. */
export function parseType(word = ""): Type | undefined {
  const singular = word.toLowerCase().replace(/s$/, "");
  return MISSION_WORDS.includes(singular) ? "mission" : TYPES.find((type) => type === singular);
}

/** A kind matches as it is stored and as it is shown. `fix-single` is not `fix-single-php`. */
export function isKind(stored: string, name: string): boolean {
  return stored.toLowerCase() === name.toLowerCase() || normalKind(stored) === name.toLowerCase();
}

/** The items of every project and those that this one shares, of one type or all. */
export function allItems(places: Places, type?: Type): Listed[] {
  const own: Store<Item>[] = [factStore(places.center), patternStore(places.center)];
  const stores = [...own, ...ruleStores(places, "global")];
  for (const open of [...own.map((store) => () => sharedStores(places, store)), () => ruleStores(places, "project")]) {
    try {
      stores.push(...open());
    } catch (error) {
      // A link in a clone must not lock the user out of their own stores.
      logError(places.center, "memory", error);
    }
  }
  return stores.filter((store) => !type || store.type === type).flatMap((store) =>
    readItems(store).map((item) => ({
      id: idOf(store, item),
      name: store.nameOf(item),
      text: store.textOf(item),
      item,
      store,
    }))
  );
}

/** An item that is both in the center and in `.kasidit/` is one, and shows as shared. */
export function withoutCopies(items: Listed[]): Listed[] {
  const keyOf = ({ id, store, text }: Listed): string => `${id} ${store.type === "rule" ? store.path : plain(text)}`;
  return [...new Map(items.map((listed) => [keyOf(listed), listed])).values()];
}
