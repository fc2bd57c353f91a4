import { basename, dirname, isAbsolute, join, normalize, relative, resolve } from "pathe";
import { unlessDenied, unlessMissing } from "./errors.ts";
import { MEGABYTE, readText, statIfExists } from "./files.ts";

export const NOTES_FOLDER = ".kasidit";

/** Files that stand only at the top of a project or package. */
const MANIFEST =
  /^(?:(?:package|composer|deno)\.jsonc?|(?:pyproject|cargo)\.toml|setup\.py|go\.mod|gemfile|pom\.xml|settings\.gradle(?:\.kts)?|mix\.exs|pubspec\.yaml|package\.swift|.+\.slnx?)$/i;
const STICKY = 0o1000;

/**
 * The nearest folder with a `.kasidit/` from `start` up to the repository's root; else that root. Outside a repository,
 * the nearest with a manifest; else `start`.
 */
export function findProject(start: string, home: string): string {
  const first = realPath(start);
  const hasNotes = (folder: string): boolean => Boolean(statIfExists(join(folder, NOTES_FOLDER))?.isDirectory);
  const passed: string[] = [];
  for (const folder of ancestors(first)) {
    // A home folder may be a dotfiles repository, which does not make it the project of everything below it.
    if (folder === home && folder !== first) break;
    if (hasNotes(folder)) return folder;
    const marker = statIfExists(join(folder, ".git"));
    // A worktree lacks the notes that are not committed yet.
    if (marker) return marker.isFile && passed.find((below) => hasNotes(mainCheckout(below))) || folder;
    passed.push(folder);
  }
  return passed.find(hasManifest) ?? first;
}

/** One listing costs less than a look-up of each name that fails. A folder like `/tmp` is large, and nobody's project. */
function hasManifest(folder: string): boolean {
  const info = statIfExists(folder);
  if (!info?.isDirectory || (info.mode ?? 0) & STICKY) return false;
  return Boolean(unlessDenied(() => [...Deno.readDirSync(folder)].some(({ name }) => MANIFEST.test(name))));
}

export interface Repository {
  /** The top of the checkout. */
  root: string;
  /** Git's own folder for it. */
  git: string;
}

/** The checkout that holds a folder. A bare repository counts as one, since it stands in for a main checkout. */
export function repositoryOf(folder: string): Repository | undefined {
  for (const root of ancestors(folder)) {
    const git = join(root, ".git");
    const marker = statIfExists(git);
    if (marker?.isFile) {
      return { root, git: resolve(root, /^gitdir: (.+)/.exec(readText(git, MEGABYTE) ?? "")?.[1] ?? git) };
    }
    if (marker) return { root, git };
    if (/\.(?:git|bare)$/.test(root) && statIfExists(join(root, "HEAD"))) return { root, git: root };
  }
}

/** The same project in the repository's main checkout, so that every git worktree shares one identity. */
export function mainCheckout(project: string): string {
  const repository = repositoryOf(project);
  if (!repository || isInside(repository.root, repository.git)) return project;
  if (basename(dirname(repository.git)) !== "worktrees") return project;
  const common = dirname(dirname(repository.git));
  return join(realPath(basename(common) === ".git" ? dirname(common) : common), relative(repository.root, project));
}

/** Whose config holds in a project. A worktree lacks one that is not committed, and goes by the main checkout's. */
export function configHolder(project: string): string {
  const hasConfig = (folder: string): boolean => Boolean(statIfExists(join(folder, NOTES_FOLDER, "config.json")));
  const main = hasConfig(project) ? project : mainCheckout(project);
  return main !== project && hasConfig(main) ? main : project;
}

export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps !== ".." && !steps.startsWith("../") && !isAbsolute(steps);
}

/** A path under the project's `.kasidit/`. A clone is untrusted, so one that a link leads astray throws. */
export function notesPath(project: string, ...names: string[]): string {
  const path = join(project, NOTES_FOLDER, ...names);
  for (const candidate of ancestors(path)) {
    if (candidate === project) break;
    if (!unlessMissing(() => Deno.lstatSync(candidate))) continue;
    const target = unlessMissing(() => Deno.realPathSync(candidate));
    const root = realPath(project);
    const refuse = (place: string): never => {
      throw new Error(`cannot use "${path}": a link leads ${place}`);
    };
    if (!target || !isInside(root, target)) return refuse("out of the project");
    if (isInside(join(root, NOTES_FOLDER), target)) break;
    if (/(?:^|\/)\./.test(relative(root, target))) refuse("to a hidden file, which may hold secrets");
    // The notes may as a whole be kept under another name.
    const notes = realPath(join(root, NOTES_FOLDER));
    const isNote = notes !== root && isInside(notes, target) && isShipped(root, notes);
    if (!isNote && !isShipped(root, target)) refuse("to a file that git does not track, which may hold secrets");
    break;
  }
  return path;
}

/** Whether the repository has the file anyway, so that a link to it shows the repository's author nothing new. */
function isShipped(project: string, path: string): boolean {
  if (!repositoryOf(project)) return !statIfExists(join(project, ".gitignore"));
  const args = ["-c", "core.fsmonitor=", "--literal-pathspecs", "ls-files", "--error-unmatch", "--", path];
  const git = new Deno.Command("git", { args, cwd: project, stdin: "null", stdout: "null", stderr: "null" });
  return unlessMissing(() => git.outputSync().success) ?? false;
}

export function realPath(path: string): string {
  return normalize(unlessMissing(() => Deno.realPathSync(path)) ?? path);
}

function* ancestors(path: string): Generator<string> {
  for (let folder = path, last = ""; folder !== last; last = folder, folder = dirname(folder)) yield folder;
}
