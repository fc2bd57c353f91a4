import { dirname, join } from "pathe";
import type { Places } from "../host/places.ts";
import { listFolder, makePrivateFolder, replaceFile } from "../store/files.ts";
import { notesPath } from "../store/project.ts";
import type { Collection, Copy, Side } from "./item.ts";
import { readNote } from "./notes.ts";

const FOLDERS = {
  checklist: { project: "CHECKLISTS", center: "checklists" },
  knowledge: { project: "knowledge", center: "knowledge" },
};

export type FileType = keyof typeof FOLDERS;

/** Checklists and knowledge: a Markdown file each, named by its path in the folder without the extension. */
export function fileCollection(places: Places, type: FileType, side: Side): Collection {
  const folder = FOLDERS[type][side];
  const locate = (file: string): string =>
    side === "project" ? notesPath(places.project, folder, file) : join(places.center, folder, file);

  const listUnder = (prefix: string): Copy[] => {
    const parent = locate(prefix);
    return listFolder(parent).flatMap(({ name, isDirectory }) => {
      if (name.startsWith(".")) return [];
      if (isDirectory) return listUnder(`${prefix}${name}/`);
      if (!/\.md$/i.test(name)) return [];
      const read = (): string => readNote(locate(prefix + name)) ?? "";
      return { name: prefix + name.slice(0, -3), path: join(parent, name), read };
    });
  };

  return {
    list: () => listUnder(""),
    put(name, text) {
      const path = listUnder("").find((copy) => copy.name === name)?.path;
      const target = locate(`${name}${path?.slice(-3) ?? ".md"}`);
      if (side === "center") makePrivateFolder(dirname(target));
      replaceFile(target, text, { mode: side === "center" ? 0o600 : undefined });
      return Promise.resolve(target);
    },
  };
}

/** The name of a file item as a user may type it: with its extension, or by its path from the project's root. */
export function fileItemName(type: FileType, typed: string): string {
  const name = typed.replaceAll("\\", "/").replace(
    new RegExp(`^(?:\\./)?\\.kasidit/${FOLDERS[type].project}/`, "i"),
    "",
  );
  if (/^(?:[/~]|[a-z]:)/i.test(name) || name.split("/").includes("..")) {
    throw new Error(`cannot use the name "${typed}": it leads out of the ${type} folder`);
  }
  return name.replace(/\.md$/i, "");
}
