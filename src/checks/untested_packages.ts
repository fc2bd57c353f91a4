import { relative } from "pathe";
import { observe } from "../store/observer.ts";
import { listProjectFiles } from "../store/walk.ts";
import { taskReader } from "../tasks/tasks.ts";
import { isTestPath, isWithin } from "../verify/source.ts";

const MAX_FILES = 3000;
const MIN_SHARE_OF_TESTS = 0.02;

/** Of a workspace's packages that hold these paths, those with no test script and next to no tests, such as a web front end. */
export async function untestedPackages(root: string, paths: string[]): Promise<string[]> {
  const tasks = taskReader(root);
  const untested: string[] = [];
  for (const { folder } of paths.some((path) => path.includes("/")) ? await tasks.workspaces(root) : []) {
    const place = relative(root, folder);
    if (!place || !paths.some((path) => isWithin(path, place))) continue;
    // Other toolchains keep tests inside the source files.
    const scripts = (await tasks.list(folder)).filter(({ runner }) => runner === "package");
    if (scripts.length === 0 || scripts.some(({ name }) => name.startsWith("test"))) continue;
    const files = listProjectFiles(folder, observe(), MAX_FILES);
    if (files.length < MAX_FILES && files.filter(isTestPath).length < files.length * MIN_SHARE_OF_TESTS) {
      untested.push(place);
    }
  }
  return untested;
}
