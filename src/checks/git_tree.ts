import { unlessMissing } from "../store/errors.ts";
import { statIfExists } from "../store/files.ts";
import { inMainCheckout } from "../verify/source.ts";
import { git } from "./git.ts";

/** Few enough for the shortest limit on a command line. */
const PATHS_AT_ONCE = 200;

/** Takes in a tree's files: a `Map` keeps them, and a fingerprint only adds them up. */
export interface FileSink {
  set(path: string, id: string): void;
  delete(path: string, id: string): void;
}

/**
 * Gives `sink` the files under `root` that git does not ignore. The index has the id of each unchanged file, so only
 * the others are read. False where git is missing, or does not know the folder.
 */
export async function readGitTree(root: string, signal: AbortSignal, sink: FileSink): Promise<boolean> {
  const unread = new Set<string>();
  // The index comes first, and is taken in while git is still looking at the disk.
  const [index, changed, untracked] = await Promise.all([
    git(root, ["ls-files", "-z", "--stage", "-v"], signal).then((text) => text && readIndex(text, sink, unread)),
    git(root, ["diff-files", "-z", "--raw", "--no-abbrev", "--relative", "--ignore-submodules"], signal),
    git(root, ["ls-files", "-z", "--others", "--exclude-standard"], signal),
  ]);
  if (index === undefined || changed === undefined || untracked === undefined) return false;
  // A project that the repository ignores whole, as a dotfiles repository does, is no part of it.
  if (!index && !untracked) return false;
  for (const [, id = "", path = ""] of changed.matchAll(/:\d+ \d+ (\w+) \w+ \w+\0([^\0]+)\0/g)) {
    // A file that `git add -N` entered is reported with no id.
    if (!unread.has(path)) sink.delete(path, /^0+$/.test(id) ? idInIndex(index, path, id.length) : id);
    unread.add(path);
  }
  for (const path of untracked.split("\0").slice(0, -1)) unread.add(path);
  await addFromDisk(sink, root, unread, /^. \d+ \w{64}/.test(index) ? "SHA-256" : "SHA-1", signal);
  return true;
}

/** Entries are "H 100644 ID 0\tPATH". Another letter marks a file that git does not watch, and mode 160000 a submodule. */
function readIndex(text: string, sink: FileSink, unread: Set<string>): string {
  for (let start = 0, end; (end = text.indexOf("\0", start)) >= 0; start = end + 1) {
    const tab = text.indexOf("\t", start);
    const path = text.slice(tab + 1, end);
    if (text[start] !== "H" || text.startsWith("160000", start + 2)) unread.add(path);
    else sink.set(path, text.slice(start + 9, tab - 2));
  }
  return text;
}

function idInIndex(index: string, path: string, length: number): string {
  const end = index.indexOf(` 0\t${path}\0`);
  return index.slice(end - length, end);
}

/** The paths in git's index; none without git. */
export async function trackedPaths(root: string, signal: AbortSignal): Promise<Set<string>> {
  return new Set((await git(root, ["ls-files", "-z", "--recurse-submodules"], signal))?.split("\0"));
}

async function addFromDisk(
  sink: FileSink,
  root: string,
  paths: Set<string>,
  algorithm: string,
  signal: AbortSignal,
): Promise<void> {
  const regular: string[] = [];
  const links: string[] = [];
  for (const path of paths) {
    const info = unlessMissing(() => Deno.lstatSync(`${root}/${path}`));
    if (info?.isFile) regular.push(path);
    else if (info?.isSymlink) links.push(path);
    else if (info?.isDirectory && inMainCheckout(path) === path && statIfExists(`${root}/${path}/.git`)) {
      const folder = path.replace(/\/$/, "");
      await readGitTree(`${root}/${folder}`, signal, {
        set: (inner, id) => sink.set(`${folder}/${inner}`, id),
        delete: (inner, id) => sink.delete(`${folder}/${inner}`, id),
      });
    }
  }
  // Git hashes them, so that line endings are converted as they will be when the file is staged.
  for (let start = 0; start < regular.length; start += PATHS_AT_ONCE) {
    const batch = regular.slice(start, start + PATHS_AT_ONCE);
    const ids = (await git(root, ["hash-object", "--", ...batch], signal))?.split("\n");
    if (!ids) throw new Error(`cannot read every file of "${root}"`);
    batch.forEach((path, index) => sink.set(path, ids[index]!));
  }
  for (const path of links) sink.set(path, await linkId(`${root}/${path}`, algorithm));
}

/** The id that git will give a link. `git hash-object` would follow it. */
async function linkId(path: string, algorithm: string): Promise<string> {
  const [target, encoder] = [Deno.readLinkSync(path), new TextEncoder()];
  const blob = encoder.encode(`blob ${encoder.encode(target).length}\0${target}`);
  const digest = new Uint8Array(await crypto.subtle.digest(algorithm, blob));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
