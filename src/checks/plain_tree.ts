import { unlessMissing } from "../store/errors.ts";
import { listFolder, MEGABYTE } from "../store/files.ts";
import { observe } from "../store/observer.ts";
import { listProjectFiles } from "../store/walk.ts";
import { isSource } from "../verify/source.ts";
import { blobId, type TreeFiles } from "./blob.ts";

const FILES_AT_ONCE = 64;
/** A larger file is data, and is known by its size and time. */
const MAX_READ_BYTES = 2 * MEGABYTE;

/** The files of a project without git. There is no index to trust, so each is read. */
export async function readPlainTree(root: string, signal: AbortSignal, deadline: number): Promise<TreeFiles> {
  // The walk never yields, so no signal can fire during it.
  const observer = observe(() => {
    if (Date.now() > deadline) throw new Error(`cannot list "${root}" in time`);
  });
  const visible = listProjectFiles(root, observer);
  const paths = [...visible, ...hiddenSettings(root, visible)];
  const files: TreeFiles = new Map();
  for (let start = 0; start < paths.length; start += FILES_AT_ONCE) {
    signal.throwIfAborted();
    await Promise.all(
      paths.slice(start, start + FILES_AT_ONCE).map(async (path) => {
        const content = unlessMissing(() => contentOf(`${root}/${path}`));
        if (content) files.set(path, await blobId(content));
      }),
    );
  }
  return files;
}

/** The walk leaves out hidden files, and some, such as `.eslintrc`, decide a check. */
function hiddenSettings(root: string, visible: string[]): string[] {
  const folders = new Set(["", ...visible.map((path) => path.slice(0, path.lastIndexOf("/") + 1))]);
  return [...folders].flatMap((folder) =>
    listFolder(`${root}/${folder}`).filter(({ name, isFile }) => isFile && name.startsWith("."))
      .map(({ name }) => folder + name).filter((path) => folder === "" || isSource(path))
  );
}

function contentOf(path: string): Uint8Array {
  const { size, mtime } = Deno.statSync(path);
  return size > MAX_READ_BYTES ? new TextEncoder().encode(`${size} ${mtime?.getTime()}`) : Deno.readFileSync(path);
}
