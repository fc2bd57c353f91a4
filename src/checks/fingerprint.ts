import { canAffect } from "../verify/reach.ts";
import { type CheckScope, standInsOf } from "./coverage.ts";
import { type FileSink, readGitTree } from "./git_tree.ts";
import { add, type Hash, hex, mix, newHash } from "./hash.ts";
import type { TreeFiles } from "./plain_tree.ts";

const PATIENCE_MS = 3000;
const ID_DIGITS = 16;

export interface TreeFingerprint {
  /** Of every file that is not ignored. */
  whole: string;
  /** Of the source that the check covers. */
  of(check: CheckScope): string;
}

/** Depends on the names and content of the files alone. Undefined where the tree is too large, or cannot be read. */
export async function fingerprintTree(root: string): Promise<TreeFingerprint | undefined> {
  return (await readInto(newTotals, root, PATIENCE_MS))?.fingerprint();
}

export function readTree(root: string, patience = PATIENCE_MS): Promise<TreeFiles | undefined> {
  return readInto((): TreeFiles => new Map(), root, patience);
}

export function fingerprintFiles(files: TreeFiles): TreeFingerprint {
  const totals = newTotals();
  files.forEach((id, path) => totals.set(path, id));
  return totals.fingerprint();
}

async function readInto<Sink extends FileSink>(
  newSink: () => Sink,
  root: string,
  patience: number,
): Promise<Sink | undefined> {
  const deadline = Date.now() + patience;
  try {
    const [fromGit, fromDisk] = [newSink(), newSink()];
    if (await readGitTree(root, AbortSignal.timeout(patience), fromGit)) return fromGit;
    const files = (await import("./plain_tree.ts")).readPlainTree(root, deadline);
    files?.forEach((id, path) => fromDisk.set(path, id));
    return files && fromDisk;
  } catch {
    return undefined;
  }
}

/** Sums do not depend on the order of the files, and a file can be taken out of them again. */
function newTotals(): FileSink & { fingerprint(): TreeFingerprint } {
  const [whole, hash] = [newHash(), newHash()];
  const byStandIn = new Map<string, Hash>();
  // The files of a folder mostly come together.
  let folder = { path: "", hash: newHash(), standInOf: standInsOf("") };
  const enter = (path: string, id: string, sign: 1 | -1): void => {
    const slash = path.lastIndexOf("/") + 1;
    if (slash !== folder.path.length || !path.startsWith(folder.path)) {
      const folderPath = path.slice(0, slash);
      folder = { path: folderPath, hash: mix(newHash(), folderPath), standInOf: standInsOf(folderPath) };
    }
    hash[0] = folder.hash[0]!;
    hash[1] = folder.hash[1]!;
    mix(mix(hash, path, slash), id, 0, ID_DIGITS);
    hash[0] *= sign;
    hash[1] *= sign;
    add(whole, hash);
    const standIn = folder.standInOf(path.slice(slash));
    if (standIn === undefined) return;
    let sum = byStandIn.get(standIn);
    if (!sum) byStandIn.set(standIn, sum = newHash());
    add(sum, hash);
  };
  return {
    set: (path, id) => enter(path, id, 1),
    delete: (path, id) => enter(path, id, -1),
    fingerprint: () => ({
      whole: hex(whole),
      of(check) {
        const covered = newHash();
        for (const [standIn, sum] of byStandIn) if (canAffect(standIn, check)) add(covered, sum);
        return hex(covered);
      },
    }),
  };
}
