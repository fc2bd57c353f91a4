import { canAffect } from "../verify/reach.ts";
import { type CheckScope, standInsOf } from "./coverage.ts";
import { readGitTree } from "./git_tree.ts";
import { add, type Hash, hex, mix, newHash } from "./hash.ts";

const PATIENCE_MS = 3000;
const ID_DIGITS = 16;

/** The id of each file's content, by its path from the project's root. */
export type TreeFiles = Map<string, string>;

export interface TreeFingerprint {
  /** Of every file that is not ignored. */
  whole: string;
  /** Of the source that the check covers. */
  of(check: CheckScope): string;
}

/** Depends on the names and content of the files alone. Undefined where the tree is too large, or cannot be read. */
export async function fingerprintTree(root: string): Promise<TreeFingerprint | undefined> {
  const files = await readTree(root);
  return files && fingerprintFiles(files);
}

export async function readTree(root: string, patience = PATIENCE_MS): Promise<TreeFiles | undefined> {
  const deadline = Date.now() + patience;
  try {
    return await readGitTree(root, AbortSignal.timeout(patience)) ??
      (await import("./plain_tree.ts")).readPlainTree(root, deadline);
  } catch {
    return undefined;
  }
}

export function fingerprintFiles(files: TreeFiles): TreeFingerprint {
  const [whole, hash] = [newHash(), newHash()];
  const byStandIn = new Map<string, Hash>();
  // The files of a folder mostly come together.
  let folder = { path: "", hash: newHash(), standInOf: standInsOf("") };
  files.forEach((id, path) => {
    const slash = path.lastIndexOf("/") + 1;
    const folderPath = path.slice(0, slash);
    if (folderPath !== folder.path) {
      folder = { path: folderPath, hash: mix(newHash(), folderPath), standInOf: standInsOf(folderPath) };
    }
    hash[0] = folder.hash[0]!;
    hash[1] = folder.hash[1]!;
    add(whole, mix(mix(hash, path, slash), id, 0, ID_DIGITS));
    const standIn = folder.standInOf(path.slice(slash));
    if (standIn === undefined) return;
    let sum = byStandIn.get(standIn);
    if (!sum) byStandIn.set(standIn, sum = newHash());
    add(sum, hash);
  });
  return {
    whole: hex(whole),
    of(check) {
      const covered = newHash();
      for (const [standIn, sum] of byStandIn) if (canAffect(standIn, check)) add(covered, sum);
      return hex(covered);
    },
  };
}
