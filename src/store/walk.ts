import ignore, { type Ignore } from "ignore";
import { dirname, join, relative } from "pathe";
import { listFolder, MEGABYTE, readText, statIfExists } from "./files.ts";
import type { FileObserver } from "./observer.ts";
import { isInside, mainCheckout, realPath } from "./project.ts";

const MAX_FILES = 500_000;
const IGNORE_FILES = [".gitignore", ".ignore"];
/** Matching backtracks at each wildcard. */
const MAX_STARS = 8;
const MAX_LENGTH = 1000;
const MATCHING = { ignorecase: Deno.build.os !== "linux", allowRelativePaths: true };
const INSTALLED = new Set(["node_modules", "bower_components", "vendor", "__pycache__", "site-packages", "Pods"]);
/** These names may hold source too, so they are left out only where no ignore rules say what is built. */
const BUILT = new Set(["dist", "build", "target", "coverage", "obj", "_build"]);
/** Virtual environments and caches mark themselves, whatever they are called. */
const CACHE_MARKERS = ["pyvenv.cfg", "CACHEDIR.TAG"];

interface Rules {
  /** The folder that the patterns are relative to. */
  base: string;
  patterns: Ignore;
}

/**
 * The project's own files, as relative paths in name order. Links, hidden files and nested worktrees are left out.
 * The walk ends early once it has `enough`.
 */
export function listProjectFiles(project: string, observer: FileObserver, enough = Infinity): string[] {
  const files: string[] = [];
  const visit = (prefix: string, inherited: Rules[]): void => {
    if (files.length >= enough) return;
    const folder = `${project}/${prefix}`;
    const entries = observer.attempt(() => listFolder(folder)) ?? [];
    const has = (name: string): boolean => entries.some((entry) => entry.isFile && entry.name === name);
    if (prefix && (CACHE_MARKERS.some(has) || (has(".git") && isSecondCheckout(folder.slice(0, -1), project)))) return;
    const rules = [...inherited, ...readRules(folder, IGNORE_FILES.filter(has), observer)];
    for (const { name, isDirectory, isFile } of entries) {
      if (name.startsWith(".")) continue;
      if (isFile && !isIgnored(rules, folder + name)) files.push(prefix + name);
      if (!isDirectory || INSTALLED.has(name) || (rules.length === 0 && BUILT.has(name))) continue;
      const child = `${folder}${name}/`;
      if (!isIgnored(rules, child)) visit(`${prefix}${name}/`, rules.map((outer) => admitting(outer, child)));
    }
    if (files.length > MAX_FILES) {
      throw new Error(`cannot index "${project}": more than the limit of ${MAX_FILES} files; list some in .ignore`);
    }
    observer.progress(`listing files: ${files.length}`);
  };
  visit("", rulesAbove(project, observer));
  return files;
}

/** Whether a folder is a git worktree of the project or of a repository in it, and so holds the same files again. */
function isSecondCheckout(folder: string, project: string): boolean {
  const main = mainCheckout(folder);
  if (main === folder || !statIfExists(join(main, ".git"))) return false;
  return isInside(realPath(project), main) || isInside(main, realPath(mainCheckout(project)));
}

/** The rules that reach the project from the rest of its repository, the weakest first. */
function rulesAbove(project: string, observer: FileObserver): Rules[] {
  const rules: Rules[] = [];
  for (let folder = project; folder !== dirname(folder); folder = dirname(folder)) {
    if (folder !== project) rules.unshift(...readRules(`${folder}/`, IGNORE_FILES, observer));
    if (!statIfExists(join(folder, ".git"))) continue;
    rules.unshift(...readRules(`${folder}/`, [".git/info/exclude"], observer));
    // A project that the repository ignores whole, as a dotfiles repository does, is no part of it.
    return folder !== project && isIgnored(rules, `${folder}/${relative(folder, project)}/`) ? [] : rules;
  }
  return [];
}

function readRules(base: string, names: string[], observer: FileObserver): Rules[] {
  return names.flatMap((name) => {
    const text = observer.attempt(() => readText(base + name, MEGABYTE));
    if (!text || !/^[^#\s]/m.test(text)) return [];
    const lines = text.split(/\r?\n/);
    const usable = lines.filter((line) =>
      line.startsWith("#") || (line.length <= MAX_LENGTH && line.split("*").length - 1 <= MAX_STARS)
    );
    if (usable.length < lines.length) {
      observer.problems.add(
        `"${base}${name}": a pattern past the limit of ${MAX_STARS} "*" or ${MAX_LENGTH} characters is skipped`,
      );
    }
    return { base, patterns: ignore(MATCHING).add(usable) };
  });
}

/** Rules that exclude a folder would exclude all in it, even though a deeper file has taken the folder back. */
function admitting({ base, patterns }: Rules, folder: string): Rules {
  const path = folder.slice(base.length);
  if (!patterns.ignores(path)) return { base, patterns };
  return { base, patterns: ignore(MATCHING).add(patterns).add(`!/${path.replace(/[*?[\\]/g, "\\$&")}`) };
}

function isIgnored(rules: Rules[], path: string): boolean {
  for (const { base, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(path.slice(base.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
