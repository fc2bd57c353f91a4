import { join, relative } from "pathe";
import type { ProjectCheckKind } from "../../mode/config.ts";
import { stacksAmong } from "../../scaffold/stack.ts";
import type { TaskReader } from "../../tasks/tasks.ts";
import { fromAbove, joined } from "./combine.ts";
import { type Folder, type FoundChecks, NOT_OWN_CODE, openFolder } from "./folder.ts";
import { checksInFolder } from "./in_folder.ts";
import { packageManager } from "./launchers.ts";

/** Past these, a line would be too long to read, or the search too slow for a hook. */
const MAX_JOINED = 8;
const MAX_MEMBERS = 60;
const GROUPS = /^(?:apps|packages|services|libs|src)$/;
const IN_EVERY_MEMBER: Record<string, (script: string) => string> = {
  npm: (script) => `npm run ${script} --workspaces --if-present`,
  pnpm: (script) => `pnpm -r run ${script}`,
  bun: (script) => `bun run --filter '*' ${script}`,
};

/** The checks of a JavaScript workspace's packages. Other toolchains cover their members from the root. */
export async function checksInWorkspace(
  root: Folder,
  reader: TaskReader,
  kinds: ProjectCheckKind[],
): Promise<FoundChecks> {
  const paths = new Set((await reader.workspaces(root.path)).map(({ folder }) => folder));
  paths.delete(root.path);
  if (paths.size > MAX_MEMBERS) return {};
  const members = [...paths].map((path) => openFolder(root.project, path)).filter(({ names }) =>
    names.includes("package.json")
  );
  const checks = await checksOfEach(members, reader, kinds);
  const found = together(root, members, checks, kinds);
  for (const kind of kinds) {
    const own = checks.flatMap((checks) => checks[kind] ?? []);
    const [, ci = "", script] = /^(CI=true )?\w+ (?:run )?([\w:-]+)$/.exec(own[0]?.command ?? "") ?? [];
    const line = script && IN_EVERY_MEMBER[packageManager(root)]?.(script);
    if (!script || !line || own.length < 2 || own.some(({ source }) => source !== `package.json: scripts.${script}`)) {
      continue;
    }
    // The package manager would also run a script of that name that was passed over as unsafe.
    const defined = await Promise.all(members.map(({ path }) => reader.find("package", script, path)));
    if (defined.filter(Boolean).length !== own.length) continue;
    const prefix = own.some(({ command }) => command.startsWith("CI=")) ? "CI=true " : ci;
    found[kind] = { command: prefix + line, source: `the workspace's packages: scripts.${script}` };
  }
  return found;
}

/** The checks of projects that lie side by side, such as `backend/` and `frontend/`. */
export async function checksInSubfolders(
  root: Folder,
  reader: TaskReader,
  kinds: ProjectCheckKind[],
): Promise<FoundChecks> {
  const children = ({ path }: Folder): Folder[] =>
    root.project.entries(path).filter(({ name, isDirectory }) => isDirectory && !NOT_OWN_CODE.test(name))
      .slice(0, MAX_MEMBERS).map(({ name }) => openFolder(root.project, join(path, name)));
  const isProject = ({ names }: Folder): boolean => stacksAmong(names).length > 0;
  const folders = children(root)
    .flatMap((child) => !isProject(child) && GROUPS.test(relative(root.path, child.path)) ? children(child) : [child])
    // A repository of its own is not part of this one.
    .filter((folder) => isProject(folder) && !folder.names.includes(".git"));
  return folders.length > MAX_JOINED ? {} : together(root, folders, await checksOfEach(folders, reader, kinds), kinds);
}

function checksOfEach(folders: Folder[], reader: TaskReader, kinds: ProjectCheckKind[]): Promise<FoundChecks[]> {
  return Promise.all(folders.map((folder) => checksInFolder(folder, reader, kinds)));
}

function together(root: Folder, folders: Folder[], checks: FoundChecks[], kinds: ProjectCheckKind[]): FoundChecks {
  const found: FoundChecks = {};
  for (const kind of kinds) {
    const all = folders.map(({ path }) => relative(root.path, path))
      .flatMap((path, at) =>
        path.split("/").some((name) => NOT_OWN_CODE.test(name)) ? [] : fromAbove(path, checks[at]?.[kind]) ?? []
      );
    if (all.length > 0 && all.length <= MAX_JOINED) found[kind] = joined(all);
  }
  return found;
}
