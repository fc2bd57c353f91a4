import { unlessMissing } from "../store/errors.ts";
import { isObject, parseObject, stringOf } from "../store/json.ts";
import { notesPath } from "../store/project.ts";
import { versionOf } from "./item.ts";
import { editNote, readNote } from "./notes.ts";

export const GENERATED_FILE = "generated.json";

/** Our side, the common base if git shows it, and their side. */
const CONFLICT = /^<{7}.*\n([^]*?)(?:^\|{7}.*\n[^]*?)?^={7}\n([^]*?)^>{7}.*/gm;

/** The version of each line, section or file as Kasidit wrote it; after a merge, that of each side. */
export type Generated = Map<string, string>;

/** False for a text that the user has written or changed. */
export function isAsGenerated(generated: Generated, key: string, text: string): boolean {
  return generated.get(key)?.split(" ").includes(versionOf(text)) ?? false;
}

export function readGenerated(project: string, page: string): Generated {
  return readPages(project).get(page) ?? new Map();
}

export function saveGenerated(project: string, page: string, generated: Generated): void {
  const pages = [...readPages(project).set(page, generated)].map(([name, keys]) => [name, Object.fromEntries(keys)]);
  editNote(project, GENERATED_FILE, () => `${JSON.stringify(Object.fromEntries(pages), null, 1)}\n`);
}

/** Reads both sides of a merge conflict. A file that is broken in another way counts as empty. */
function readPages(project: string): Map<string, Generated> {
  const path = notesPath(project, GENERATED_FILE);
  // It is rewritten whole, so a clone's link to `.env` or `.git/config` would destroy that file.
  if (unlessMissing(() => Deno.lstatSync(path))?.isSymlink) throw new Error(`cannot use "${path}": it is a link`);
  const text = readNote(path)?.replaceAll("\r\n", "\n") ?? "";
  const pages = new Map<string, Generated>();
  for (const side of new Set([text.replace(CONFLICT, "$1"), text.replace(CONFLICT, "$2")])) {
    for (const [page, versions] of Object.entries(parseObject(side) ?? {})) {
      const generated = pages.get(page) ?? new Map<string, string>();
      for (const [key, value] of Object.entries(isObject(versions) ? versions : {})) {
        generated.set(key, [...new Set([generated.get(key) ?? [], stringOf(value) ?? ""].flat())].join(" "));
      }
      pages.set(page, generated);
    }
  }
  return pages;
}
