import { isSource } from "../verify/source.ts";
import { trackedPaths } from "./git_tree.ts";
import type { TreeFiles } from "./plain_tree.ts";

const PATIENCE_MS = 60_000;
const TOOL_FOLDER =
  /(?:^|\/)(?:\.[\w-]{0,20}cache|__pycache__|node_modules|[^/]{1,80}\.egg-info|\.(?:tox|nox|venv|gradle|turbo|next|nuxt|output|svelte-kit|hypothesis|nyc_output|build|dart_tool))\//;
/** Under a folder of source, these names are a module's. */
const OUTPUT_FOLDER =
  /(?:^|\/)(?:_?build|dist|out|output|target|obj|bin\/(?:Debug|Release)|cache|coverage|htmlcov|reports?|test-results|te?mp)\//;
const SOURCE_FOLDER = /(?:^|\/)(?:src|lib|app|pkg|internal|cmd)\//;
const OUTPUT_FILE =
  /\.(?:log|out|tap|pyc|class|o|a|so|gc(?:da|no)|prof(?:raw)?|tsbuildinfo|[\w.]{0,20}cache)$|(?:^|\/)(?:\.?coverage(?:\.(?:xml|json|txt|html))?|lcov\.info|junit\.xml)$/;
const LOCK_FILE = /(?:\.lock|-lock\.\w+|(?:^|\/)go\.sum)$/;

export function changedPaths(before: TreeFiles, after: TreeFiles): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}

/**
 * The tree that a run vouches for: the one it started on, with the caches and output that it left. Nothing tells who
 * wrote a file, so any other change counts as an edit that the run may have missed.
 */
export async function withLeftovers(root: string, before: TreeFiles, after: TreeFiles): Promise<TreeFiles> {
  const candidates = changedPaths(before, after)
    .filter((path) => isOutput(path) || (!before.has(path) && (!isSource(path) || LOCK_FILE.test(path))));
  if (candidates.length === 0) return before;
  const tracked = await trackedPaths(root, AbortSignal.timeout(PATIENCE_MS));
  const vouched = new Map(before);
  for (const path of candidates.filter((path) => !tracked.has(path))) {
    const id = after.get(path);
    if (id) vouched.set(path, id);
    else vouched.delete(path);
  }
  return vouched;
}

function isOutput(path: string): boolean {
  const folder = OUTPUT_FOLDER.exec(path);
  return TOOL_FOLDER.test(path) || OUTPUT_FILE.test(path) ||
    (folder !== null && !SOURCE_FOLDER.test(path.slice(0, folder.index + 1)));
}
