import { unlessMissing } from "../store/errors.ts";
import { statIfExists } from "../store/files.ts";
import { inMainCheckout } from "../verify/source.ts";
import type { TreeFiles } from "./fingerprint.ts";
import { git } from "./git.ts";

/** Few enough for the shortest limit on a command line. */
const PATHS_AT_ONCE = 200;

/**
 * The files under `root` that git does not ignore. The index has the id of each unchanged file, so only the others are
 * read. Undefined where git is missing, or does not know the folder.
 */
export async function readGitTree(root: string, signal: AbortSignal): Promise<TreeFiles | undefined> {
  const [index, changed, untracked] = await Promise.all([
    git(root, ["ls-files", "-z", "--stage", "-v"], signal).then((text) => text === undefined ? text : parseIndex(text)),
    git(root, ["diff-files", "-z", "--name-only", "--relative", "--ignore-submodules"], signal),
    git(root, ["ls-files", "-z", "--others", "--exclude-standard"], signal),
  ]);
  if (index === undefined || changed === undefined || untracked === undefined) return undefined;
  const { files, unread } = index;
  for (const path of `${changed}${untracked}`.split("\0").slice(0, -1)) {
    files.delete(path);
    unread.add(path);
  }
  // A project that the repository ignores whole, as a dotfiles repository does, is no part of it.
  if (files.size + unread.size === 0) return undefined;
  await addFromDisk(files, root, unread, signal);
  return files;
}

/** Entries are "H 100644 ID 0\tPATH". Another letter marks a file that git does not watch, and mode 160000 a submodule. */
function parseIndex(text: string): { files: TreeFiles; unread: Set<string> } {
  const files: TreeFiles = new Map();
  const unread = new Set<string>();
  for (let start = 0, end; (end = text.indexOf("\0", start)) >= 0; start = end + 1) {
    const tab = text.indexOf("\t", start);
    const path = text.slice(tab + 1, end);
    if (text[start] !== "H" || text.startsWith("160000", start + 2)) unread.add(path);
    else files.set(path, text.slice(start + 9, tab - 2));
  }
  return { files, unread };
}

/** The paths in git's index; none without git. */
export async function trackedPaths(root: string, signal: AbortSignal): Promise<Set<string>> {
  return new Set((await git(root, ["ls-files", "-z", "--recurse-submodules"], signal))?.split("\0"));
}

async function addFromDisk(files: TreeFiles, root: string, paths: Set<string>, signal: AbortSignal): Promise<void> {
  const regular: string[] = [];
  const links: string[] = [];
  for (const path of paths) {
    const info = unlessMissing(() => Deno.lstatSync(`${root}/${path}`));
    if (info?.isFile) regular.push(path);
    else if (info?.isSymlink) links.push(path);
    else if (info?.isDirectory && inMainCheckout(path) === path && statIfExists(`${root}/${path}/.git`)) {
      const folder = path.replace(/\/$/, "");
      for (const [inner, id] of await readGitTree(`${root}/${folder}`, signal) ?? []) {
        files.set(`${folder}/${inner}`, id);
      }
    }
  }
  // Git hashes them, so that line endings are converted as they will be when the file is staged.
  for (let start = 0; start < regular.length; start += PATHS_AT_ONCE) {
    const batch = regular.slice(start, start + PATHS_AT_ONCE);
    const ids = (await git(root, ["hash-object", "--", ...batch], signal))?.split("\n");
    if (!ids) throw new Error(`cannot read every file of "${root}"`);
    batch.forEach((path, index) => files.set(path, ids[index]!));
  }
  const algorithm = files.values().next().value?.length === 64 ? "SHA-256" : "SHA-1";
  for (const path of links) files.set(path, await linkId(`${root}/${path}`, algorithm));
}

/** The id that git will give a link. `git hash-object` would follow it. */
async function linkId(path: string, algorithm: string): Promise<string> {
  const [target, encoder] = [Deno.readLinkSync(path), new TextEncoder()];
  const blob = encoder.encode(`blob ${encoder.encode(target).length}\0${target}`);
  const digest = new Uint8Array(await crypto.subtle.digest(algorithm, blob));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
