import { currentItems, currentTexts, outranks, withoutReplaced } from "../memory/current.ts";
import { appliesTo, type Item, type Store } from "../memory/stores.ts";
import { entryAt } from "../store/jsonl.ts";
import type { Offer } from "./compose.ts";

/** What a request found in one store. */
export interface StoreMatches<T extends Item> {
  store: Store<T>;
  chosen: number[];
  /** The next best, which may correct or replace one that was chosen. */
  runnersUp: number[];
}

/** What to tell the model of the facts or patterns found. */
export function itemOffers<T extends Item>(label: string, found: StoreMatches<T>[], project: string): Offer[] {
  const read = (store: Store<T>, offsets: number[]): T[] =>
    offsets.flatMap((offset) => {
      const entry = entryAt(store.path, offset);
      const item = entry && store.parse(entry);
      return item && appliesTo(item, project) ? [item] : [];
    });
  const chosen = found.map(({ store, chosen }) => read(store, chosen));
  const mayOverrule = (item: T): boolean => chosen.flat().some((old) => outranks(item, old));
  const others = found.map(({ store, runnersUp }) => read(store, runnersUp).filter(mayOverrule));
  const { store } = found[0]!;
  const current = currentItems(store, [...chosen, ...others].flat());
  const outdated = chosen.flat().filter((item) => !current.includes(item));
  const overrules = (item: T): boolean => outdated.some((old) => !currentItems(store, [old, item]).includes(old));
  const items = chosen.map((own, at) => [...own, ...others[at]!.filter(overrules)]);
  const newest = withoutReplaced(found.map(({ store }) => store), items.flat(), project);
  const from = (isShared: boolean): T[] =>
    items.filter((_, at) => !found[at]!.store.isShared !== isShared).flat().filter((item) => newest.includes(item));
  const { own, shared } = currentTexts(store, from(false), from(true));
  return [{ origin: "center", label, texts: own }, { origin: "project", label, texts: shared }];
}
