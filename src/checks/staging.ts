import { join, relative } from "pathe";
import { statIfExists } from "../store/files.ts";
import { isInside, mainCheckout, realPath } from "../store/project.ts";
import { editsOf } from "../verify/commands/edits.ts";
import { parseLine } from "../verify/shell/parse.ts";
import type { Step } from "../verify/shell/step.ts";
import { EXPANSION } from "../verify/shell/tokens.ts";
import { hasOption } from "../verify/shell/words.ts";
import { MAX_COMMAND, readArguments } from "./commit.ts";
import { git } from "./git.ts";

/**
 * The files whose content a shell line will put into a commit, from the project's root, in any of its worktrees. Unlike
 * `filesToCommit` it follows unstaging, leaves deletions out, and takes an `add` of paths that only the shell
 * knows for an `add` of everything.
 */
export async function contentToCommit(command: string, cwd: string, project: string): Promise<string[]> {
  const { steps } = parseLine(command.slice(0, MAX_COMMAND), cwd);
  const files = new Set<string>();
  for (const [at, commit] of steps.entries()) {
    if (commit.name !== "git" || commit.args[0] !== "commit" || commit.place.guessed) continue;
    if (hasOption(readArguments(commit.args.slice(1)).options, "", "--dry-run --help")) continue;
    const printed = (await git(commit.place.cwd, ["rev-parse", "--show-toplevel"]))?.trim();
    // A merge brings in only what was committed before.
    if (!printed || await git(printed, ["rev-parse", "--quiet", "--verify", "MERGE_HEAD"])) continue;
    const top = realPath(printed);
    const [mainTop, mainProject] = [mainCheckout(top), mainCheckout(project)];
    for (const file of await contentOf(commit, steps.slice(0, at), top)) {
      const path = join(mainTop, file);
      if (isInside(mainProject, path)) files.add(relative(mainProject, path));
    }
  }
  return [...files];
}

/** Plays the line's earlier steps on a copy of the list of staged files. Paths are from the repository's top. */
async function contentOf(commit: Step, earlier: Step[], top: string): Promise<string[]> {
  const staged = new Set(await list(top, ["diff", "--cached", "--name-only", "--diff-filter=d", "-z"]));
  /** What the line itself writes, of which git knows nothing yet, and what it removes. */
  const [written, removed] = [new Set<string>(), new Set<string>()];
  /** Added with `-N`: only `commit -a` takes these. */
  const intended = new Set<string>();
  const fromTop = (path: string): string => relative(top, realPath(path));
  const isUnder = (file: string, folders: string[]): boolean =>
    folders.some((folder) => isInside(join(top, folder), join(top, file)));

  async function changed({ place: { cwd } }: Step, paths: string[], others: string[]): Promise<string[]> {
    const known = await list(cwd, ["ls-files", "-z", "--full-name", "--modified", ...others, "--", ...paths]);
    const folders = paths.map((path) => path === ":/" ? "" : fromTop(join(cwd, path)));
    const fresh = [...written].filter((file) => isUnder(file, folders));
    const tracked = others.length > 0 || fresh.length === 0
      ? fresh
      : await list(top, ["ls-files", "-z", "--", ...fresh]);
    const mayIgnore = others.includes("--exclude-standard") && fresh.length > 0;
    const ignored = mayIgnore ? (await git(top, ["check-ignore", "--", ...fresh]))?.split("\n") : [];
    const present = known.filter((file) => statIfExists(join(top, file)) && !isUnder(file, [...removed]));
    return [...present, ...tracked.filter((file) => !ignored?.includes(file))];
  }

  for (const step of earlier) {
    const edits = editsOf(step, earlier);
    for (const { path, deleted, restored } of edits) {
      if (!restored && isInside(top, realPath(path))) (deleted ? removed : written).add(fromTop(path));
    }
    const isFed = step.name === "xargs" && step.args.includes("git");
    const [verb, ...args] = isFed ? [...step.args.slice(step.args.indexOf("git") + 1), EXPANSION] : step.args;
    if ((step.name !== "git" && !isFed) || step.place.guessed || !isInside(top, realPath(step.place.cwd))) continue;
    const { paths, options } = readArguments(args);
    const named = paths.filter((path) => !path.includes(EXPANSION));
    if ((verb === "add" || verb === "stage") && !hasOption(options, "n", "--dry-run")) {
      const isAll = named.length < paths.length || (paths.length === 0 && hasOption(options, "Au", "--all --update"));
      const into = hasOption(options, "N", "--intent-to-add") ? intended : staged;
      const untracked = ["--others", ...hasOption(options, "f", "--force") ? [] : ["--exclude-standard"]];
      const others = hasOption(options, "u", "--update") ? [] : untracked;
      if (isAll || named.length > 0) {
        for (const file of await changed(step, isAll ? [":/"] : named, others)) into.add(file);
      }
    } else if (verb === "mv") {
      for (const { path, deleted } of edits) {
        if (deleted) staged.delete(fromTop(path));
        else staged.add(fromTop(path));
      }
    } else if (verb === "reset" || verb === "rm" || (verb === "restore" && hasOption(options, "S", "--staged"))) {
      if (hasOption(options, "", "--soft")) continue;
      const specs = paths.filter((path) => !/^(?:HEAD|@)[~^\d]*$/.test(path));
      const everything = specs.length === 0 || named.length < paths.length;
      const taken = everything ? [] : await list(step.place.cwd, ["ls-files", "-zco", "--full-name", "--", ...specs]);
      const folders = [...taken, ...specs.map((path) => fromTop(join(step.place.cwd, path)))];
      for (const file of staged) if (everything || isUnder(file, folders)) staged.delete(file);
    } else if (verb === "stash" && !/^(?:pop|apply|list|show)$/.test(args[0] ?? "")) {
      if (!hasOption(options, "k", "--keep-index")) staged.clear();
    }
  }

  const { paths, options } = readArguments(commit.args.slice(1));
  if (hasOption(options, "a", "--all")) return [...staged, ...intended, ...await changed(commit, [":/"], [])];
  if (paths.length === 0) return [...staged];
  const folders = paths.map((path) => fromTop(join(commit.place.cwd, path)));
  const isKept = (file: string): boolean => hasOption(options, "i", "--include") || isUnder(file, folders);
  return [...[...staged].filter(isKept), ...await changed(commit, paths, [])];
}

async function list(cwd: string, args: string[]): Promise<string[]> {
  return (await git(cwd, args))?.split("\0").filter(Boolean) ?? [];
}
