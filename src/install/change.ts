import { dirname } from "pathe";
import { unlessDenied } from "../store/errors.ts";
import { listFolder, removeDrafts, replaceFile, statIfExists } from "../store/files.ts";
import { realPath } from "../store/project.ts";

/** A file's content now and as planned; undefined stands for no file. */
export interface FileChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

export function changesAnything({ before, after }: FileChange): boolean {
  return before !== after;
}

export function applyChange(change: FileChange, { disposable = false } = {}): void {
  const { path, after } = change;
  removeDrafts(realPath(path));
  if (!changesAnything(change)) return;
  if (after === undefined) Deno.removeSync(path);
  else replaceFile(path, after, { disposable });
}

/** The folders that creating `folder` would make, itself included. */
export function missingFolders(folder: string): string[] {
  return statIfExists(folder) || dirname(folder) === folder ? [] : [...missingFolders(dirname(folder)), folder];
}

export function removeEmptyFolders(folders: string[]): void {
  for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
    const isEmpty = unlessDenied(() => statIfExists(folder)?.isDirectory && listFolder(folder).length === 0);
    if (isEmpty && !Deno.lstatSync(folder).isSymlink) Deno.removeSync(folder);
  }
}
