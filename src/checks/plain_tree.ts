import { MEGABYTE, readBytes } from "../store/files.ts";
import { observe } from "../store/observer.ts";
import { listProjectFiles } from "../store/walk.ts";
import { blobId, type TreeFiles } from "./blob.ts";

const MAX_FILE_BYTES = 64 * MEGABYTE;

/** The files of a project without git. Every one is read. */
export async function readPlainTree(root: string, signal: AbortSignal): Promise<TreeFiles> {
  const files: TreeFiles = new Map();
  for (const path of listProjectFiles(root, observe())) {
    signal.throwIfAborted();
    const content = readBytes(`${root}/${path}`, MAX_FILE_BYTES);
    if (content) files.set(path, await blobId(content));
  }
  return files;
}
