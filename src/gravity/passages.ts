import { basename, join } from "pathe";
import type { Places } from "../host/places.ts";
import { appliesTo, factStore, type Item, patternStore, projectOf, ruleStores, type Store } from "../memory/stores.ts";
import { listFolder } from "../store/files.ts";
import { readEntries } from "../store/jsonl.ts";
import { notesPath } from "../store/project.ts";
import { fileShelf } from "./file_shelf.ts";
import type { Copy, Tier } from "./item.ts";
import { markdownLines } from "../store/markdown.ts";
import { readNote } from "./notes.ts";
import type { Observer } from "../store/observer.ts";

const MAX_PASSAGE_LINES = 12;

/** What a search ranks: a record, a list item, or a paragraph with the heading above it. */
export interface Passage {
  source: Tier;
  path: string;
  line: number;
  text: string;
  /** The heading that opens it, and for a file's first passage the file's name. */
  title: string;
}

/** All that this project may know: its own notes and records, and the center's. Never another project's. */
export function* readPassages(places: Places, observer: Observer): Generator<Passage> {
  const pages = (tier: Tier, list: () => Copy[]): [Tier, Copy][] =>
    (observer.attempt(list) ?? []).map((page) => [tier, page]);
  const shelved = (tier: Tier): [Tier, Copy][] =>
    (["checklist", "knowledge"] as const).flatMap((type) => pages(tier, fileShelf(places, type, tier).list));
  for (
    const [tier, page] of [
      ...pages("project", () => topPages(places.project)),
      ...shelved("project"),
      ...shelved("center"),
    ]
  ) {
    observer.progress(`searching ${basename(page.path)}`);
    yield* passagesOfPage(tier, page, observer.attempt(page.read) ?? "");
  }
  const owner = projectOf(places);
  const records = <T extends Item>(stores: () => Store<T>[], tier?: Tier): Passage[] =>
    observer.attempt(() => stores().flatMap((store) => passagesOfStore(store, owner, tier))) ?? [];
  yield* records(() => ruleStores(places, "project"), "project");
  yield* records(() => ruleStores(places, "global"));
  yield* records(() => [patternStore(places.center)]);
  yield* records(() => [factStore(places.center)]);
}

function topPages(project: string): Copy[] {
  const folder = notesPath(project);
  return listFolder(folder).filter(({ name }) => /\.md$/i.test(name))
    .map(({ name }) => ({ name: "", path: join(folder, name), read: () => readNote(notesPath(project, name)) ?? "" }));
}

function passagesOfPage(source: Tier, { name, path }: Copy, markdown: string): Passage[] {
  const passages: Passage[] = [];
  let open: Passage | undefined;
  let hasBody = false;
  for (const [index, { text, depth, isCode }] of markdownLines(markdown).entries()) {
    const isBlank = !text.trim();
    const startsItem = !isCode && /^(?:[-*+|]|\d+[.)]) /.test(text);
    const isFull = open && index + 1 - open.line >= MAX_PASSAGE_LINES;
    if (depth || isFull || (hasBody && (startsItem || (isBlank && !isCode)))) open = undefined;
    if (open) open.text += `\n${text}`;
    else if (!isBlank) {
      const title = `${passages.length === 0 ? name : ""} ${depth ? text : ""}`;
      passages.push(open = { source, path, line: index + 1, text, title });
    }
    if (!isBlank) hasBody = !depth;
  }
  return passages;
}

function passagesOfStore<T extends Item>(store: Store<T>, owner: string, tier: Tier | undefined): Passage[] {
  const passages: Passage[] = [];
  for (const entry of readEntries(store.path)) {
    const item = store.parse(entry);
    if (!item || !appliesTo(item, owner)) continue;
    const source = tier ?? (item.project ? "project" : "center");
    const title = store.type === "pattern" ? store.nameOf(item) : "";
    passages.push({ source, path: store.path, line: entry.line, text: store.textOf(item).replace(/\s+/g, " "), title });
  }
  return passages;
}
