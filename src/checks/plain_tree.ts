import { unlessMissing } from "../store/errors.ts";
import { listFolder, MEGABYTE } from "../store/files.ts";
import { observe } from "../store/observer.ts";
import { listProjectFiles } from "../store/walk.ts";
import { isSource } from "../verify/source.ts";
import { hex, mix, newHash } from "./hash.ts";

/** A larger file is data, and is known by its size and time. */
const MAX_READ_BYTES = 2 * MEGABYTE;
const ONE_CHARACTER_A_BYTE = new TextDecoder("latin1");

/** The files of a project without git. There is no index to trust, so each is read. */
export function readPlainTree(root: string, deadline: number): TreeFiles {
  const keepTime = (): void => {
    if (Date.now() >= deadline) throw new Error(`cannot read "${root}" in time`);
  };
  const visible = listProjectFiles(root, observe(keepTime));
  const buffer = new Uint8Array(MAX_READ_BYTES);
  const files: TreeFiles = new Map();
  for (const path of [...visible, ...hiddenSettings(root, visible)]) {
    keepTime();
    const content = unlessMissing(() => contentOf(`${root}/${path}`, buffer));
    if (content !== undefined) files.set(path, hex(mix(newHash(), content)));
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

function contentOf(path: string, buffer: Uint8Array): string {
  const file = Deno.openSync(path);
  try {
    let length = 0;
    for (let read; length < buffer.length && (read = file.readSync(buffer.subarray(length)));) length += read;
    if (length < buffer.length) return ONE_CHARACTER_A_BYTE.decode(buffer.subarray(0, length));
    const { size, mtime } = file.statSync();
    return `${size} ${mtime?.getTime()}`;
  } finally {
    file.close();
  }
}

/** The id of each file's content, by its path from the project's root. */
export type TreeFiles = Map<string, string>;
