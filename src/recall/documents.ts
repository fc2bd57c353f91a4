import { versionOf } from "../memory/cache.ts";
import { replaceCode } from "../store/fences.ts";
import { listFolder, readHead, statIfExists } from "../store/files.ts";
import { cachedIndex } from "./index_cache.ts";
import type { Note, WordIndex } from "./word_index.ts";

const MAX_DOCUMENTS = 500;
const OPENING_BYTES = 2048;

/** The Markdown files of a folder, links left out. A note's offset in the index is its file's place in `names`. */
export function indexDocuments(center: string, folder: string): { names: string[]; index?: WordIndex } {
  if (!statIfExists(folder)?.isDirectory) return { names: [] };
  const names = listFolder(folder).filter(({ name, isFile }) => isFile && /\.md$/i.test(name)).map(({ name }) => name)
    .slice(0, MAX_DOCUMENTS);
  if (!names.length) return { names };
  const version = names.map((name) => `${name} ${versionOf(Deno.statSync(`${folder}/${name}`))}`).join("/");
  const stamp = { name: folder, version };
  return { names, index: cachedIndex(center, stamp, () => names.map((name, at) => noteOf(folder, name, at))) };
}

/** A document is known by its name, its title and how it opens. */
function noteOf(folder: string, name: string, offset: number): Note {
  const text = readHead(`${folder}/${name}`, new Uint8Array(OPENING_BYTES));
  return { offset, text, name: `${name.slice(0, -3)} ${/^# (.*)/m.exec(replaceCode(text, () => ""))?.[1] ?? ""}` };
}
