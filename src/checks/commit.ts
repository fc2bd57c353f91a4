import { join, relative } from "pathe";
import { isInside, realPath } from "../store/project.ts";
import { parseLine } from "../verify/shell/parse.ts";
import type { Step } from "../verify/shell/step.ts";
import { EXPANSION } from "../verify/shell/tokens.ts";
import { among, hasOption } from "../verify/shell/words.ts";
import { git } from "./git.ts";

export const MAX_COMMAND = 200_000;
const VALUED = "--message --file --author --date --fixup --squash --trailer --cleanup --reuse-message --template";
/** A cluster of letters, and whether it ends in an option whose value is the next word, as `-am` does. */
const CLUSTER = /^-([^-mFCct]*)(?:([mFCct])$)?/;
/** These take files out of a commit again. */
const UNSTAGING = ["reset", "restore", "stash"];

/**
 * The files that a shell line is about to commit, from the project's root. Undefined where it makes no commit, makes
 * one in another checkout, or leaves them in doubt.
 */
export async function filesToCommit(command: string, cwd: string, project: string): Promise<string[] | undefined> {
  const { steps } = parseLine(command.slice(0, MAX_COMMAND), cwd);
  const isGit = (verb: string) => ({ name, args }: Step): boolean => name === "git" && args[0] === verb;
  const commit = steps.findLast(isGit("commit"));
  if (!commit || commit.place.guessed || hasOption(commit.args, "", "--dry-run --help")) return undefined;
  const top = (await git(commit.place.cwd, ["rev-parse", "--show-toplevel"]))?.trim();
  if (!top || !isInside(realPath(top), project)) return undefined;

  const earlier = steps.slice(0, steps.indexOf(commit));
  if (UNSTAGING.some((verb) => earlier.some(isGit(verb)))) return undefined;
  if (earlier.some(({ name, args }) => name === "xargs" && args.includes("git"))) return undefined;
  const staging = [...earlier.filter(isGit("add")), ...steps.filter(isGit("commit"))];
  const lists = await Promise.all(staging.map(filesOf));
  if (lists.includes(undefined)) return undefined;
  const files = lists.flatMap((list) => list?.split("\0") ?? []).filter(Boolean).map((file) =>
    join(realPath(top), file)
  );
  return [...new Set(files)].filter((file) => isInside(project, file)).map((file) => relative(project, file));
}

/** What one `git add` or `git commit` takes in, asked in ways that change nothing. */
async function filesOf({ args: [verb, ...args], place: { cwd } }: Step): Promise<string | undefined> {
  const { paths, options } = readArguments(args);
  if (paths.some((path) => path.includes(EXPANSION)) || hasOption(options, "", "--pathspec-from-file")) {
    return undefined;
  }
  const unstaged = (...more: string[]): Promise<string | undefined> =>
    git(cwd, ["ls-files", "-z", "--full-name", "--modified", ...more, "--", ...paths.length ? paths : [":/"]]);
  if (verb === "add") {
    return await unstaged(...hasOption(options, "u", "--update") ? [] : ["--others", "--exclude-standard"]);
  }
  const staged = await git(cwd, ["diff", "--cached", "--name-only", "--no-relative", "-z", "--", ...paths]);
  if (staged === undefined || (paths.length === 0 && !hasOption(options, "a", "--all"))) return staged;
  return staged + (await unstaged() ?? "");
}

/** Without the options' values, so that a message is taken neither for a path nor for an option. */
export function readArguments(args: string[]): { paths: string[]; options: string[] } {
  const [paths, options]: [string[], string[]] = [[], []];
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? "";
    const [, letters, valued] = CLUSTER.exec(word) ?? [];
    if (letters !== undefined) options.push(word.startsWith("--") ? word : `-${letters}`);
    else if (word) paths.push(word);
    if (valued || among(VALUED, word)) at++;
  }
  return { paths, options };
}
