import { dirname, join } from "pathe";
import type { Places } from "../host/places.ts";
import { FILES } from "../memory/paths.ts";
import { parseLevel } from "../mode/levels.ts";
import {
  draftOf,
  listFolder,
  makePrivateFolder,
  MEGABYTE,
  readText,
  removeIfExists,
  statIfExists,
} from "../store/files.ts";
import { removeEmptyFolders } from "./change.ts";

/** Names that only Kasidit uses. */
const OWN_FILES =
  /^(?:session-[\w-]+\.(?:json|off)|\.last_(?:cleared|sync|sync_reminder|sweep|update_check)|\.sweep_queue|\.update\.json|(?:route-memory|own-rules)\.jsonl)$/;
/** Names that anyone might use: Kasidit's only in a folder that holds nothing else. */
const PLAIN_FILES: string[] = [...Object.values(FILES), "sync.jsonl", "errors.log", "errors.log.1", ".DS_Store"];
const PLAIN_FOLDERS: Record<string, RegExp> = {
  cache: /^/,
  checks: /\.(?:json|log)$/,
  checklists: /\.md$/,
  knowledge: /\.md$/,
  locks: /^[\w-]+$/,
  logs: /^\d{4}-\d\d-\d\d\.jsonl$/,
};

/** Whether the center holds only what Kasidit puts there. `KASIDIT_CENTER` may name a folder that holds more. */
export function isDedicated(places: Places): boolean {
  const { center } = places;
  return center === defaultCenter(places) ||
    listFolder(center).every((entry) => isSurelyOurs(center, entry) || looksOurs(center, entry));
}

export function isPrivate(center: string): boolean {
  return Deno.build.os === "windows" || ((statIfExists(center)?.mode ?? 0) & 0o077) === 0;
}

/** Closing a shared folder would lock its other users out, so that is left to the user. */
export function secureCenter(places: Places): void {
  // The folders above it are not Kasidit's to close: `skills/` holds the user's other skills.
  Deno.mkdirSync(dirname(places.center), { recursive: true });
  makePrivateFolder(places.center);
  if (isPrivate(places.center) || Deno.statSync(places.center).uid !== Deno.uid()) return;
  if (isDedicated(places)) Deno.chmodSync(places.center, 0o700);
}

/** Deletes Kasidit's data and returns the names that it left. Links are removed, never followed. */
export function purgeCenter(places: Places): string[] {
  const { center } = places;
  const dedicated = isDedicated(places);
  for (const entry of listFolder(center)) {
    if (dedicated || isSurelyOurs(center, entry)) removeIfExists(join(center, entry.name));
  }
  const parent = dirname(defaultCenter(places));
  removeEmptyFolders([center, parent, dirname(parent)]);
  return listFolder(center).map(({ name }) => name);
}

function defaultCenter({ base }: Places): string {
  return join(base, "skills/kasidit/center");
}

function isSurelyOurs(center: string, { name, isDirectory }: Deno.DirEntry): boolean {
  if (isDirectory) return false;
  if (name !== "config.json") return OWN_FILES.test(draftOf(name) ?? name);
  const path = join(center, name);
  const text = (statIfExists(path)?.size ?? 0) > MEGABYTE ? "" : readText(path, MEGABYTE) ?? "";
  return parseLevel(/"mode"\s*:\s*"(\w+)"/i.exec(text)?.[1]) !== undefined;
}

function looksOurs(center: string, { name, isDirectory }: Deno.DirEntry): boolean {
  if (!isDirectory) return PLAIN_FILES.includes(draftOf(name) ?? name);
  const names = Object.hasOwn(PLAIN_FOLDERS, name) ? PLAIN_FOLDERS[name] : undefined;
  return names !== undefined && listFolder(join(center, name)).every((item) => item.isFile && names.test(item.name));
}
