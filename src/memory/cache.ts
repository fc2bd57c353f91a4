import { logFault } from "../store/error_log.ts";
import { isReadOnly, writeError } from "../store/errors.ts";
import {
  listFolder,
  makePrivateFolder,
  MEGABYTE,
  readBytes,
  removeIfExists,
  replaceFile,
  statIfExists,
} from "../store/files.ts";
import { VERSION } from "../version.ts";

const HEADER_BYTES = 128;
const MAX_BYTES = 256 * MEGABYTE;
/** The cache of a project that is gone would otherwise stay for ever. */
const LIFETIME_MS = 30 * 24 * 3600_000;

/** Changes whenever the file is edited or replaced, and with each release, which may index it differently. */
export function versionOf(info: Deno.FileInfo): string {
  const { ctime } = info as { ctime?: Date | null };
  return `${VERSION} ${info.size} ${info.ino} ${info.mtime?.getTime()} ${ctime?.getTime()}`;
}

/** What was cached for this version of a store, if it is there whole. */
export function readCache(center: string, name: string, version: string): Uint8Array | undefined {
  try {
    const bytes = readBytes(`${center}/cache/${name}`, MAX_BYTES);
    const header = new TextDecoder().decode(bytes?.subarray(0, HEADER_BYTES));
    if (bytes && header === headerOf(version, bytes.length - HEADER_BYTES)) return bytes.subarray(HEADER_BYTES);
  } catch (error) {
    logFault(center, "a cache", error);
  }
}

export function writeCache(center: string, name: string, version: string, content: Uint8Array): void {
  const bytes = new Uint8Array(HEADER_BYTES + content.length);
  bytes.set(new TextEncoder().encode(headerOf(version, content.length)));
  bytes.set(content, HEADER_BYTES);
  try {
    makePrivateFolder(`${center}/cache`);
    for (const entry of listFolder(`${center}/cache`)) {
      const path = `${center}/cache/${entry.name}`;
      if (Date.now() - Number(statIfExists(path)?.mtime) > LIFETIME_MS) removeIfExists(path);
    }
    replaceFile(`${center}/cache/${name}`, bytes, { mode: 0o600, disposable: true });
  } catch (error) {
    // A sandbox that allows no writing is no fault: it makes reading slower, not impossible.
    if (!isReadOnly(error)) logFault(center, "a cache", faultOf(`${center}/cache`, error));
  }
}

/** A fault of the folder is told of the folder, and so once for all the caches in it. */
function faultOf(folder: string, error: unknown): unknown {
  const cause = (error as Error).cause ?? error;
  if (cause instanceof Deno.errors.AlreadyExists) return new Error(`cannot write "${folder}": it is not a folder`);
  return cause instanceof Deno.errors.PermissionDenied ? writeError(folder, cause) : error;
}

export function clearCaches(center: string): void {
  removeIfExists(`${center}/cache`);
}

function headerOf(version: string, length: number): string {
  return `${version} ${length}`.padEnd(HEADER_BYTES - 1) + "\n";
}
