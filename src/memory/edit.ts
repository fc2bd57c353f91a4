import { dirname } from "pathe";
import { logError } from "../store/error_log.ts";
import { MEGABYTE, readEditable, replaceFile, statIfExists } from "../store/files.ts";
import type { JsonObject } from "../store/json.ts";
import { appendRecord, type JsonLine, removeEntries, replaceEntries } from "../store/jsonl.ts";
import { withLock } from "../store/lock.ts";
import { notesPath } from "../store/project.ts";
import { entriesHolding } from "./lookup.ts";
import { type Item, plain, type Store } from "./stores.ts";

const UNION = "# Each line is a record of its own, so git keeps the lines of both sides.\n*.jsonl merge=union\n";

/** Stores an item, in place of one with the same name and project. False where the very same is there already. */
export async function addItem<T extends Item>(store: Store<T>, item: T): Promise<boolean> {
  return (await addItems(store, [item])).length > 0;
}

export interface Adding<T> {
  /** Whether an item that is stored already is stored again, to give it the new date. */
  renews?: (stored: T) => boolean;
  /** Leaves out what is recalled in every project already. */
  unlessGlobal?: boolean;
}

/** Stores items as `addItem` does, and gives those that were new. A new name costs one search and one append. */
export function addItems<T extends Item>(store: Store<T>, items: T[], how: Adding<T> = {}): Promise<T[]> {
  const asRead = (item: T): T => store.parse({ text: "", record: item as JsonObject }) ?? item;
  const keyOf = (item: T): string => `${item.project ?? ""}\n${plain(store.nameOf(item))}`;
  const textOf = (item: T): string => plain(store.textOf(item));
  return withLock(store.center, store.type, () => {
    const names = items.map((item) => plain(store.nameOf(asRead(item))));
    const namesakes = [...entriesHolding(store.path, names)].flatMap((entry) => store.parse(entry) ?? []);
    const stored = new Map(namesakes.map((item) => [keyOf(item), item]));
    const added = new Map(items.map((item) => [keyOf(asRead(item)), item]));
    for (const [key, item] of added) {
      const old = stored.get(key) ??
        (how.unlessGlobal ? stored.get(keyOf({ ...asRead(item), project: undefined })) : undefined);
      if (old && textOf(old) === textOf(asRead(item)) && !how.renews?.(old)) added.delete(key);
    }
    if (store.isShared && added.size) prepareShared(store);
    if ([...added.keys()].some((key) => stored.has(key))) {
      replaceEntries(store.path, matching(store, (item) => added.has(keyOf(item))), [...added.values()]);
    } else for (const item of added.values()) appendRecord(store.path, item);
    return [...added.values()];
  });
}

/** Removes the items that match and counts them. Every other line keeps its bytes. */
export function removeItems<T extends Item>(store: Store<T>, matches: (item: T) => boolean): Promise<number> {
  return withLock(store.center, store.type, () => removeEntries(store.path, matching(store, matches)));
}

/** Has git merge a store in `.kasidit/` line by line. A choice of the user's for these files stands. */
export function mergeByLines(store: string): void {
  const path = notesPath(dirname(dirname(store)), ".gitattributes");
  const { mark, text } = readEditable(path, MEGABYTE) ?? { mark: "", text: "" };
  if (/^[ \t]*\/?\*\.jsonl[ \t].*\bmerge\b/m.test(text)) return;
  const added = (/[^\n]$/.test(text) ? "\n" : "") + UNION;
  replaceFile(path, mark + text + (text.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added));
}

function prepareShared<T extends Item>({ center, path }: Store<T>): void {
  if (!statIfExists(dirname(dirname(path)))) throw new Error(`cannot write "${path}": the project's folder is gone`);
  try {
    mergeByLines(path);
  } catch (error) {
    // Merging is then done by hand, which is no reason to lose the item.
    logError(center, "memory", error);
  }
}

function matching<T extends Item>(store: Store<T>, matches: (item: T) => boolean): (entry: JsonLine) => boolean {
  return (entry) => {
    const item = store.parse(entry);
    return item !== undefined && matches(item);
  };
}
