import type { Graph } from "./graph.ts";
import { isTest } from "./languages.ts";
import { heaviestFirst } from "./lines.ts";
import { foldersAbove, type SourceFile } from "./source.ts";

/** The index is read on every prompt, so its size is bounded whatever the project's. */
const MAX_LINES = 400;
const MAX_FOLDERS = 250;
/** How much a file counts toward a line, for itself and for its folder. */
const WORTH = { code: 1, side: 0.1 };
const SIDE_FOLDER = /(?:^|\/)(?:lang|locales?|i18n|migrations|examples?|third_party)\//;

/** What gets a line in the index. */
export interface Outline {
  files: SourceFile[];
  /** Each with the files below it that no deeper folder of the outline holds. Empty where every file is listed. */
  folders: Map<string, SourceFile[]>;
  /** The folder of the outline that holds a file or folder. */
  homeOf: (path: string) => string;
}

function worthOf({ path, stack }: SourceFile): number {
  return stack && !isTest(path) && !SIDE_FOLDER.test(path) ? WORTH.code : WORTH.side;
}

/** Every file of a small project. Of a large one, the fullest folders and the files that matter most. */
export function outlineOf(sources: SourceFile[], importers: Graph): Outline {
  if (sources.length <= MAX_LINES) return { files: sources, folders: new Map(), homeOf: (path) => path };
  const sizes = new Map<string, number>();

  for (const source of sources) {
    for (const folder of foldersAbove(source.path)) sizes.set(folder, (sizes.get(folder) ?? 0) + worthOf(source));
  }
  // A folder of one file says less than that file's own line. The top level is always shown.
  const weightOf = (folder: string): number =>
    foldersAbove(folder).length <= 1 ? sources.length + sizes.get(folder)! : sizes.get(folder)!;
  const chosen = new Set(
    heaviestFirst(sizes.keys(), weightOf).filter((folder) => weightOf(folder) >= 2).slice(0, MAX_FOLDERS),
  );
  const homeOf = (path: string): string =>
    chosen.has(path) ? path : foldersAbove(path).find((folder) => chosen.has(folder)) ?? "";
  const ranked = heaviestFirst(sources, (source) => worthOf(source) * (1 + (importers.get(source.path)?.length ?? 0)));
  const folders = Map.groupBy(ranked, ({ path }) => homeOf(path));
  const notable = ranked.filter((source) => worthOf(source) === WORTH.code || /\.md$/i.test(source.path));
  return { files: notable.slice(0, MAX_LINES - folders.size), folders, homeOf };
}
