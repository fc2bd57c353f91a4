import { basename, join } from "pathe";
import type { Places } from "../host/places.ts";
import { checkoutsOf } from "../memory/paths.ts";
import {
  appliesTo,
  factStore,
  type Item,
  patternStore,
  projectOf,
  ruleStores,
  sharedStores,
  type Store,
} from "../memory/stores.ts";
import { listFolder } from "../store/files.ts";
import { readEntries } from "../store/jsonl.ts";
import { notesPath } from "../store/project.ts";
import { fileCollection } from "./file_collection.ts";
import type { Copy, Side } from "./item.ts";
import { markdownLines } from "../store/markdown.ts";
import { readNote } from "./notes.ts";
import type { FileObserver } from "../store/observer.ts";

const MAX_EXCERPT_LINES = 12;

/** What a search ranks: a record, a list item, or a paragraph with the heading above it. */
export interface Excerpt {
  source: Side;
  path: string;
  line: number;
  text: string;
  /** The heading that opens it, and for a file's first excerpt the file's name. */
  name: string;
  isChecklist?: boolean;
}

/** All that this project may know: its notes and records in every checkout, and the center's. Never another project's. */
export function* readExcerpts(places: Places, observer: FileObserver): Generator<Excerpt> {
  function* pages(source: Side, list: () => Copy[], isChecklist = false): Generator<Excerpt> {
    for (const page of observer.attempt(list) ?? []) {
      observer.progress(`searching ${basename(page.path)}`);
      for (const excerpt of excerptsOfPage(source, page, observer.attempt(page.read) ?? "")) {
        yield { ...excerpt, isChecklist };
      }
    }
  }
  function* files(from: Places, source: Side): Generator<Excerpt> {
    yield* pages(source, fileCollection(from, "checklist", source).list, true);
    yield* pages(source, fileCollection(from, "knowledge", source).list);
  }
  const owner = projectOf(places);
  const records = <T extends Item>(stores: () => Store<T>[]): Excerpt[] =>
    (observer.attempt(stores) ?? []).flatMap((store) => observer.attempt(() => excerptsOfStore(store, owner)) ?? []);
  // Of two equal excerpts the later is shown, so the nearest come last.
  yield* files(places, "center");
  for (const own of [factStore(places.center), patternStore(places.center)] as Store<Item>[]) {
    yield* records(() => [own]);
    yield* records(() => sharedStores(places, own));
  }
  yield* records(() => ruleStores(places, "global"));
  yield* records(() => ruleStores(places, "project"));
  for (const project of checkoutsOf(places)) {
    yield* files({ ...places, project }, "project");
    yield* pages("project", () => topPages(project));
  }
}

function topPages(project: string): Copy[] {
  const folder = notesPath(project);
  return listFolder(folder).filter(({ name }) => /\.md$/i.test(name))
    .map(({ name }) => ({ name: "", path: join(folder, name), read: () => readNote(notesPath(project, name)) ?? "" }));
}

function excerptsOfPage(source: Side, { name, path }: Copy, markdown: string): Excerpt[] {
  const excerpts: Excerpt[] = [];
  let open: Excerpt | undefined;
  let hasBody = false;
  for (const [index, { text, depth, isCode }] of markdownLines(markdown).entries()) {
    const isBlank = !text.trim();
    const startsItem = !isCode && /^(?:[-*+|]|\d+[.)]) /.test(text);
    const isFull = open && index + 1 - open.line >= MAX_EXCERPT_LINES;
    if (depth || isFull || (hasBody && (startsItem || (isBlank && !isCode)))) open = undefined;
    if (open) open.text += `\n${text}`;
    else if (!isBlank) {
      const title = `${excerpts.length === 0 ? name : ""} ${depth ? text : ""}`;
      excerpts.push(open = { source, path, line: index + 1, text, name: title });
    }
    if (!isBlank) hasBody = !depth;
  }
  return excerpts;
}

function excerptsOfStore<T extends Item>(store: Store<T>, owner: string): Excerpt[] {
  const excerpts: Excerpt[] = [];
  for (const entry of readEntries(store.path)) {
    const item = store.parse(entry);
    if (!item || !appliesTo(item, owner)) continue;
    const source = store.isShared || item.project ? "project" : "center";
    const name = store.type === "pattern" ? store.nameOf(item) : "";
    excerpts.push({ source, path: store.path, line: entry.line, text: store.textOf(item).replace(/\s+/g, " "), name });
  }
  return excerpts;
}
