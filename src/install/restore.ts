import type { Places } from "../host/places.ts";
import { readSettings } from "../host/setup/file.ts";
import type { Setup } from "../host/setup/setup.ts";
import { statIfExists } from "../store/files.ts";
import type { FileChange } from "./change.ts";
import { backupPath, type Installation } from "./receipt.ts";

/** The file as it was before the install or, where the user has edited it since, as it is less Kasidit's entries. */
export function planRestore(places: Places, setup: Setup, path: string, installation?: Installation): FileChange {
  const { withKasidit, withoutKasidit, registrations } = setup;
  const before = readSettings(path, registrations).content;
  if (before === undefined || withoutKasidit(before) === before) return { path, before, after: before };
  const original = installation?.existed ? readSettings(backupPath(setup.folder(places), path)).content : undefined;
  const stripped = withoutKasidit(before, original);
  if (!installation || !canRestore(path, installation, original)) return { path, before, after: stripped };
  const untouched = stripped === withoutKasidit(withKasidit(original, { ...installation, places }), original);
  return { path, before, after: untouched ? original && withoutKasidit(original) : stripped };
}

function canRestore(path: string, { existed, scripts }: Installation, original: string | undefined): boolean {
  if (!existed) return !Deno.lstatSync(path).isSymlink;
  // Python exits 2 on a missing script, and that blocks every prompt.
  return original !== undefined && scripts.every(statIfExists);
}
