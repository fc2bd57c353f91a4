import { basename, dirname, join } from "pathe";
import { unlessMissing, writeError } from "./errors.ts";

export const MEGABYTE = 1024 * 1024;
/** No live process keeps a draft for this long. */
const ABANDONED_MS = 60_000;

export function statIfExists(path: string): Deno.FileInfo | undefined {
  return unlessMissing(() => Deno.statSync(path));
}

export function removeIfExists(path: string): void {
  unlessMissing(() => Deno.removeSync(path, { recursive: true }));
}

/** A folder's entries in name order; none where it is missing. */
export function listFolder(path: string): Deno.DirEntry[] {
  const entries = unlessMissing(() => [...Deno.readDirSync(path)]) ?? [];
  return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function makePrivateFolder(path: string): void {
  Deno.mkdirSync(path, { recursive: true, mode: 0o700 });
}

/** A file's bytes, or undefined where it is missing. Refuses a pipe or device, which could block for ever. */
export function readBytes(path: string, limit: number): Uint8Array | undefined {
  const info = statIfExists(path);
  if (!info) return undefined;
  if (!info.isFile) throw new Error(`cannot read "${path}": not a regular file`);
  if (info.size > limit) throw new Error(`cannot read "${path}": larger than the limit of ${limit / MEGABYTE} MB`);
  return unlessMissing(() => Deno.readFileSync(path));
}

/** A file's text without its byte-order mark, or undefined where it is missing. */
export function readText(path: string, limit: number): string | undefined {
  const bytes = readBytes(path, limit);
  return bytes && new TextDecoder().decode(bytes);
}

/** The text of as much of a file's start as fits in `buffer`. */
export function readHead(path: string, buffer: Uint8Array): string {
  const file = Deno.openSync(path);
  try {
    return new TextDecoder().decode(buffer.subarray(0, file.readSync(buffer) ?? 0)).replaceAll("\r\n", "\n");
  } finally {
    file.close();
  }
}

/** As `readText`, for a file that people write, whose words would turn to noise unnoticed if it were not UTF-8. */
export function readUserText(path: string, limit: number): string | undefined {
  const bytes = readBytes(path, limit);
  return bytes && strictText(bytes, `cannot read "${path}"`);
}

/** A file to be edited in place: `mark + text` gives back its very bytes. Refuses one that is not UTF-8. */
export function readEditable(path: string, limit: number): { mark: string; text: string } | undefined {
  const bytes = readBytes(path, limit);
  if (!bytes) return undefined;
  return {
    mark: bytes[0] === 0xef && bytes[1] === 0xbb ? "\ufeff" : "",
    text: strictText(bytes, `cannot edit "${path}"`),
  };
}

function strictText(bytes: Uint8Array, failure: string): string {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // UTF-16 without its mark is valid UTF-8 in which every other byte is zero.
    if (text.includes("\0")) throw new TypeError("it holds a zero byte");
    return text;
  } catch (cause) {
    throw new Error(`${failure}: it is not UTF-8 text; save it as UTF-8`, { cause });
  }
}

export interface ReplaceOptions {
  /** Permissions for a new file. An existing file keeps its own. */
  mode?: number;
  /** For state that can be rebuilt: skips the flush to disk, and the care that a user's file gets. */
  disposable?: boolean;
}

/** Replaces a file so that readers and crashes see the old or the new content whole. A link stays a link. */
export function replaceFile(path: string, content: string | Uint8Array, options: ReplaceOptions = {}): void {
  const target = unlessMissing(() => Deno.realPathSync(path)) ?? path;
  const existing = statIfExists(target);
  const mode = existing?.mode ? existing.mode & 0o777 : options.mode;
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const draft = join(dirname(target), `.${basename(target)}.${Deno.pid}.tmp`);
  try {
    if (!options.disposable) {
      refuseProtected(target);
      removeDrafts(target, ABANDONED_MS);
    }
    if (!existing) Deno.mkdirSync(dirname(target), { recursive: true });
    Deno.writeFileSync(draft, bytes, { mode });
    if (!options.disposable) flush(draft);
    if (!existing || options.disposable) return Deno.renameSync(draft, target);
    if (swapIn(draft, target, existing)) return;
    // The draft has shown that there is room.
    Deno.removeSync(draft);
    Deno.writeFileSync(target, bytes);
    flush(target);
  } catch (error) {
    removeIfExists(draft);
    throw writeError(path, error);
  }
}

/** Removes what a killed `replaceFile` left beside `path`. Without an age, the caller must hold the file's lock. */
export function removeDrafts(path: string, olderThanMs = -Infinity): void {
  for (const { name } of listFolder(dirname(path))) {
    if (draftOf(name) !== basename(path)) continue;
    const draft = join(dirname(path), name);
    if (Date.now() - Number(statIfExists(draft)?.mtime) > olderThanMs) removeIfExists(draft);
  }
}

/** The name of the file that `name` is a draft of, if it is one. */
export function draftOf(name: string): string | undefined {
  return /^\.(.+)\.\d+\.tmp$/.exec(name)?.[1];
}

export function flush(path: string): void {
  const file = Deno.openSync(path, { read: true, write: Deno.build.os === "windows" });
  try {
    file.syncSync();
  } finally {
    file.close();
  }
}

/** A rename asks only the folder, so it would replace a read-only file, and a link whose target is away. */
function refuseProtected(path: string): void {
  const info = unlessMissing(() => Deno.lstatSync(path));
  if (info?.isSymlink) throw new Error(`it is a link to "${Deno.readLinkSync(path)}", which does not exist`);
  if (info?.isFile) Deno.openSync(path, { write: true }).close();
}

/** False where a rename would part the file from its hard links or its owner, or where it is mounted by itself. */
function swapIn(draft: string, target: string, { nlink, uid }: Deno.FileInfo): boolean {
  if ((nlink ?? 1) > 1 || uid !== Deno.statSync(draft).uid) return false;
  try {
    Deno.renameSync(draft, target);
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === "EBUSY") return false;
    throw error;
  }
}
