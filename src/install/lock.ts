import { dirname, join } from "pathe";
import { type Places, variable } from "../host/places.ts";
import { commonFolder } from "../host/setup/load.ts";
import { unlessMissing } from "../store/errors.ts";
import { listFolder, makePrivateFolder, removeIfExists, statIfExists } from "../store/files.ts";
import { missingFolders, removeEmptyFolders } from "./change.ts";
import { receiptFolder } from "./receipt.ts";

/**
 * Runs `action` while no other install or uninstall does, for any host: they share the executable. Unlike a hook's lock
 * it waits for as long as a copy takes, and its holder may delete it.
 */
export async function withInstallLock<T>(places: Places, action: () => T | Promise<T>): Promise<T> {
  const common = commonFolder(places);
  refuseSudo(common);
  const [folder, made] = [receiptFolder(common), missingFolders(common)];
  const path = join(folder, "lock");
  while (true) {
    Deno.mkdirSync(common, { recursive: true });
    makePrivateFolder(folder);
    const file = unlessMissing(() => Deno.openSync(path, { create: true, write: true, mode: 0o600 }));
    try {
      await file?.lock(true);
      if (!file || statIfExists(path)?.ino !== file.statSync().ino) continue;
      const result = await action();
      const holdsOnlyLock = listFolder(folder).length === 1 && statIfExists(path)?.ino === file.statSync().ino;
      if (holdsOnlyLock) removeIfExists(folder);
      removeEmptyFolders(made);
      return result;
    } finally {
      file?.close();
    }
  }
}

/** `sudo` may keep the caller's home, where files of root's would lock the caller's own hooks out. */
function refuseSudo(folder: string): void {
  const caller = Number(variable("SUDO_UID"));
  if (!caller || Deno.uid() !== 0 || (statIfExists(folder) ?? statIfExists(dirname(folder)))?.uid !== caller) return;
  throw new Error(`cannot change "${folder}" as root: you could not use the files; run the command without sudo`);
}
