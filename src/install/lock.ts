import { dirname, join } from "pathe";
import { type Places, variable } from "../host/places.ts";
import { unlessMissing } from "../store/errors.ts";
import { listFolder, makePrivateFolder, removeIfExists, statIfExists } from "../store/files.ts";
import { missingFolders, removeEmptyFolders } from "./change.ts";
import { receiptFolder } from "./receipt.ts";

/**
 * Runs `action` while no other install or uninstall does, for any host: they share the executable. Unlike a hook's lock
 * it waits for as long as a copy takes, and its holder may delete it. `tidy` does, where it is all that its folder holds.
 */
export async function withInstallLock<T>({ base }: Places, action: (tidy: () => void) => T | Promise<T>): Promise<T> {
  refuseSudo(base);
  const [folder, made] = [receiptFolder(base), missingFolders(base)];
  const path = join(folder, "lock");
  while (true) {
    Deno.mkdirSync(base, { recursive: true });
    makePrivateFolder(folder);
    const file = unlessMissing(() => Deno.openSync(path, { create: true, write: true, mode: 0o600 }));
    try {
      await file?.lock(true);
      const isHeld = (): boolean => Boolean(file && statIfExists(path)?.ino === file.statSync().ino);
      if (!isHeld()) continue;
      const tidy = (): void => {
        if (isHeld() && listFolder(folder).length === 1) removeIfExists(folder);
        removeEmptyFolders(made);
      };
      const result = await action(tidy);
      tidy();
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
