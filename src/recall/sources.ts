import type { Places } from "../host/places.ts";
import { factStore, type Item, patternStore, sharedStores, type Store } from "../memory/stores.ts";
import { statIfExists } from "../store/files.ts";
import { NOTES_FOLDER, notesPath } from "../store/project.ts";
import { indexDocuments } from "./documents.ts";
import { cachedIndex, storeIndex } from "./index_cache.ts";
import { notesIn, type Page, readPage } from "./notes.ts";
import type { WordIndex } from "./word_index.ts";

export interface Indexed {
  index: WordIndex;
}

export interface IndexedStore extends Indexed {
  store: Store<Item>;
}

export interface IndexedPage extends Indexed {
  page: Page;
}

export interface IndexedFolder extends Indexed {
  isCenters: boolean;
  /** Of each document, as the model can open it. */
  paths: string[];
}

export type NoteSources =
  & Record<"facts" | "patterns", IndexedStore[]>
  & Record<"memoryPage" | "indexPage" | "patternsPage", IndexedPage[]>
  & Record<"runbooks" | "docs", IndexedFolder[]>;

/** Gives what `read` does, or nothing if that fails. */
export type Attempt = <T>(read: () => T[]) => T[];

/** Whatever exists of what recall draws on. `checkouts` are the project's that have a `.kasidit/`. */
export function openSources(places: Places, project: string, checkouts: string[], attempt: Attempt): NoteSources {
  const { center } = places;
  const stores = (own: Store<Item>): IndexedStore[] =>
    [own, ...checkouts.length ? attempt(() => sharedStores(places, own)) : []].flatMap((store) =>
      attempt(() => {
        const index = storeIndex(store, project);
        return index ? [{ store, index }] : [];
      })
    );
  const page = (name: string): IndexedPage[] =>
    attempt(() => {
      const page = readPage(checkouts, name);
      return page ? [{ page, index: cachedIndex(center, page, () => notesIn(page.text)) }] : [];
    });
  const folder = (shown: string, locate?: () => string): IndexedFolder[] =>
    attempt(() => {
      const { names, index } = indexDocuments(center, locate?.() ?? shown);
      return index ? [{ index, isCenters: !locate, paths: names.map((name) => `${shown}/${name}`) }] : [];
    });
  const projectFolders = (name: string): IndexedFolder[] =>
    checkouts.toReversed().filter((checkout) => statIfExists(`${checkout}/${NOTES_FOLDER}/${name}`)).flatMap((
      checkout,
    ) =>
      folder(
        `${checkout === places.project ? "" : `${checkout}/`}${NOTES_FOLDER}/${name}`,
        () => notesPath(checkout, name),
      )
    );
  return {
    facts: stores(factStore(center)),
    patterns: stores(patternStore(center)),
    memoryPage: page("MEMORY.md"),
    indexPage: page("INDEX.md"),
    patternsPage: page("PATTERNS.md"),
    runbooks: projectFolders("knowledge/runbooks"),
    docs: [...projectFolders("knowledge"), ...folder(`${center}/knowledge`)],
  };
}
