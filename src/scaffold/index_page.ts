import { clip, count } from "../store/text.ts";
import { type Component, versionsOf } from "./components.ts";
import { entryLine, MAX_LIST_LENGTH, some } from "./lines.ts";
import type { Outline } from "./outline.ts";
import { ENTRY_STEMS } from "./resolve.ts";
import { bareName, type Description, folderOf, type SourceFile } from "./source.ts";

const MAX_MANIFESTS = 30;
const MAX_PACKAGES = 12;
const MAX_NAMES = 10;

/** The files that describe their folder, the most telling first. */
const COVER_STEMS = ["readme", "doc", ...ENTRY_STEMS];

export const INDEX_HEADER = `# Index

<!-- Each file with its main exports and its purpose. "kasidit scaffold" refreshes its own lines and keeps those that you change, add or remove. -->
`;

type Describe = (path: string) => Description;

export function indexLines({ files, folders }: Outline, components: Component[], describe: Describe): string[] {
  const manifests = components.slice(0, MAX_MANIFESTS).map((component) =>
    entryLine(component.manifest, [`Versions: ${clip(versionsOf(component, MAX_PACKAGES), 2 * MAX_LIST_LENGTH)}`])
  );
  const summaries = [...folders].flatMap(([folder, held]) => held.length > 1 ? folderLine(folder, held, describe) : []);
  const details = files.map(({ path }) => {
    const { purpose, exports } = describe(path);
    return entryLine(path, [purpose], exports);
  });
  return [...manifests, ...[...summaries, ...details].sort()];
}

function folderLine(folder: string, held: SourceFile[], describe: Describe): string {
  const paths = held.map(({ path }) => path);
  const own = paths.filter((path) => folderOf(path) === folder);
  const covers = COVER_STEMS.flatMap((stem) => own.filter((path) => bareName(path).toLowerCase() === stem));
  const names = new Set(paths.map((path) => path.slice(folder.length).replace(/\/.*/, "/")));
  return entryLine(folder, [
    covers.map((path) => describe(path).purpose).find(Boolean),
    `${count(held.length, "file")}: ${clip(some([...names], MAX_NAMES), MAX_LIST_LENGTH)}`,
  ]);
}
