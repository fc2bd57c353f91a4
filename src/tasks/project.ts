import { dirname, join, resolve } from "pathe";
import { listFolder, MEGABYTE, readText, statIfExists } from "../store/files.ts";
import { isInside, realPath } from "../store/project.ts";
import type { Awaitable } from "./task.ts";

export const MAX_FILE_BYTES = MEGABYTE / 2;
/** How many files one task file may bring in, by includes or as a folder of scripts. */
export const MAX_FILES = 500;

/** A project's files. A clone is untrusted: what is too large, unreadable or linked from outside has no text. */
export interface TaskProject {
  root: string;
  stat(path: string): Deno.FileInfo | undefined;
  isExecutable(path: string): boolean;
  /** With LF line ends and no byte-order mark. */
  text(path: string): string | undefined;
  entries(folder: string): Deno.DirEntry[];
  /** The path of the first of `names` that `folder` has. */
  first(folder: string, names: string[]): string | undefined;
  /** `folder` and those above it, up to the root. */
  upwards(folder: string): string[];
  /** The result of `action`, worked out once for each key; undefined where it fails. */
  once<T>(key: string, action: () => Awaitable<T>): Promise<T | undefined>;
}

/** The three ways in which a project is read. All else follows from them. */
export type Reads = Pick<TaskProject, "stat" | "text" | "entries">;

/** `through` may wrap every read, to note what an answer rests on. */
export function openProject(path: string, through = (reads: Reads): Reads => reads): TaskProject {
  const root = resolve(path);
  const realRoot = unlessFailing(() => realPath(root)) ?? root;
  const results = new Map<string, Promise<unknown>>();
  const ifInside = <T>(path: string, action: () => T): T | undefined =>
    unlessFailing(() => isInside(realRoot, realPath(path)) ? action() : undefined);
  const { stat, text, entries } = through({
    stat: (path) => unlessFailing(() => statIfExists(path)),
    text: (path) => ifInside(path, () => readText(path, MAX_FILE_BYTES)?.replaceAll("\r\n", "\n")),
    entries: (folder) => ifInside(folder, () => listFolder(folder)) ?? [],
  });
  return {
    root,
    stat,
    isExecutable(path) {
      const info = stat(path);
      return Boolean(info?.isFile && (Deno.build.os === "windows" || (info.mode ?? 0) & 0o111));
    },
    text,
    entries,
    first: (folder, names) => names.map((name) => join(folder, name)).find(stat),
    upwards(start) {
      const folders: string[] = [];
      const top = isInside(root, start) ? root : realRoot;
      for (let folder = start; isInside(top, folder) && folder !== folders.at(-1); folder = dirname(folder)) {
        folders.push(folder);
      }
      return folders;
    },
    once<T>(key: string, action: () => Awaitable<T>) {
      if (!results.has(key)) results.set(key, Promise.resolve().then(action).catch(() => undefined));
      return results.get(key) as Promise<T | undefined>;
    },
  };
}

function unlessFailing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
