import { canAffect } from "../verify/reach.ts";
import { isSource } from "../verify/source.ts";
import type { TreeFiles } from "./blob.ts";
import type { ProjectCheck } from "./discover.ts";
import { readGitTree } from "./git_tree.ts";

const PATIENCE_MS = 3000;

export interface TreeFingerprint {
  /** Of every file that is not ignored. */
  whole: string;
  /** Of the source that the check covers. */
  of(check: Pick<ProjectCheck, "kind" | "ecosystems">): string;
}

/** Depends on the names and content of the files alone. Undefined where the tree is too large, or cannot be read. */
export async function fingerprintTree(root: string): Promise<TreeFingerprint | undefined> {
  const files = await readTree(root);
  return files && fingerprintFiles(files);
}

export async function readTree(root: string, patience = PATIENCE_MS): Promise<TreeFiles | undefined> {
  const signal = AbortSignal.timeout(patience);
  const deadline = Date.now() + patience;
  try {
    return await readGitTree(root, signal) ??
      await (await import("./plain_tree.ts")).readPlainTree(root, signal, deadline);
  } catch {
    return undefined;
  }
}

export function fingerprintFiles(files: TreeFiles): TreeFingerprint {
  return {
    whole: sumOfHashes(files, () => true),
    of: (check) => sumOfHashes(files, (path) => covers(check, path)),
  };
}

export function covers(check: Pick<ProjectCheck, "kind" | "ecosystems">, path: string): boolean {
  return isSource(path) && canAffect(path, check);
}

/** 64 bits that do not depend on the order of the files. Not for security. */
function sumOfHashes(files: TreeFiles, includes: (path: string) => boolean): string {
  let [low, high] = [0, 0];
  for (const [path, id] of files) {
    if (!includes(path)) continue;
    let first = parseInt(id.slice(0, 8), 16) | 0;
    let second = parseInt(id.slice(8, 16), 16) | 0;
    for (let index = 0; index < path.length; index++) {
      first = Math.imul(first ^ path.charCodeAt(index), 0x85ebca6b);
      first ^= first >>> 15;
      second = Math.imul(second ^ first, 0xc2b2ae35);
      second ^= second >>> 13;
    }
    low = (low + first) | 0;
    high = (high + second) | 0;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
