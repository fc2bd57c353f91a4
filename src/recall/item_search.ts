import { statIfExists } from "../store/files.ts";
import { entryAt, readEntries } from "../store/jsonl.ts";
import { bestOf } from "./ranking.ts";
import { appliesTo, type Item, readItems, type Store } from "../memory/stores.ts";
import type { Query } from "./terms.ts";
import { indexFor, searchIndex, type WordIndex } from "./word_index.ts";

/** The items of a store that apply in a project and bear on a query, best first. */
export function searchItems<T extends Item>(store: Store<T>, project: string, query: Query): T[] {
  const applies = (item?: T): item is T => item !== undefined && appliesTo(item, project);
  const index = refreshIndex(store, project);
  if (!index) return bestOf(readItems(store).filter(applies), store.textOf, query);
  const entries = searchIndex(index, query).map((offset) => entryAt(store.path, offset));
  return entries.map((entry) => entry && store.parse(entry)).filter(applies);
}

/** A large store's index of what applies in one project. */
export function refreshIndex<T extends Item>(store: Store<T>, project: string): WordIndex | undefined {
  const info = statIfExists(store.path);
  return info &&
    indexFor(
      store.center,
      { name: `${store.path} ${project}`, info },
      () =>
        [...readEntries(store.path)].flatMap((entry) => {
          const item = store.parse(entry);
          return item && appliesTo(item, project) ? { offset: entry.start, text: store.textOf(item) } : [];
        }),
    );
}
