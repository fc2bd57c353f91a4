import { realPath } from "../store/project.ts";
import { git } from "./git.ts";

const PATIENCE_MS = 60_000;
const CHANGES: Record<string, ChangedFile["change"]> = { A: "added", D: "deleted", R: "renamed" };
const DEFAULT_BRANCHES = ["HEAD", "main", "master"];
/** In a fork, a pull request goes to `upstream`. */
const REMOTES = ["upstream", "origin"];

export interface ChangedFile {
  /** From the repository's root. */
  path: string;
  change: "added" | "modified" | "deleted" | "renamed";
  from?: string;
  committed: boolean;
}

export interface Changes {
  /** Absent where there is no default branch, or no commit in common with it. */
  base?: { ref: string; commit: string };
  files: ChangedFile[];
}

type Git = (...args: string[]) => Promise<string | undefined>;

/** The working tree against the merge base, for the whole repository. Undefined where git cannot tell. */
export async function changesIn(folder: string, home: string, baseRef?: string): Promise<Changes | undefined> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const top = (await git(folder, ["rev-parse", "--show-toplevel"], signal))?.replace(/\n$/, "");
  // A home folder may be a dotfiles repository, and its files have no place in a pull request.
  if (!top || (realPath(top) === realPath(home) && realPath(top) !== folder)) return undefined;
  const ask: Git = (...args) => git(top, args, signal);
  const hasCommit = await ask("rev-parse", "--verify", "HEAD") !== undefined;
  const base = await firstMergeBase(ask, baseRef === undefined ? await defaultBranches(ask) : [baseRef]);
  const [sinceBase, uncommitted, untracked] = await Promise.all([
    base ? differences(ask, base.commit) : [],
    hasCommit ? differences(ask, "HEAD") : [],
    ask("ls-files", "-z", "--others", "--exclude-standard", ...hasCommit ? [] : ["--cached"]),
  ]);
  if (!sinceBase || !uncommitted || untracked === undefined) return undefined;

  const added = untracked.split("\0").slice(0, -1).map((path) => ({ path, change: "added" as const }));
  const pending = new Set([...uncommitted, ...added].map(({ path }) => path));
  const byPath = new Map([...added, ...uncommitted, ...sinceBase].map((file) => [file.path, file]));
  const files = [...byPath.values()].map((file) => ({ ...file, committed: !pending.has(file.path) }));
  return { base, files: files.sort((first, second) => first.path < second.path ? -1 : 1) };
}

/** Those that exist, the likeliest first. A remote's comes before the local one, which may hold unpushed commits. */
async function defaultBranches(ask: Git): Promise<string[]> {
  const remotes = (await ask("remote"))?.split("\n").filter(Boolean) ?? [];
  const folders = [...new Set([...REMOTES, ...remotes])].map((remote) => `refs/remotes/${remote}`).concat("refs/heads");
  const wanted = folders.flatMap((folder) => DEFAULT_BRANCHES.map((branch) => `${folder}/${branch}`));
  const listed = await ask("for-each-ref", "--format=%(refname) %(symref:short) %(refname:short)", ...wanted) ?? "";
  const names = new Map(listed.split("\n").map((line) => line.split(/ +/, 2) as [string, string]));
  return wanted.flatMap((ref) => names.get(ref) ?? []);
}

async function firstMergeBase(ask: Git, refs: string[]): Promise<Changes["base"]> {
  for (const ref of refs) {
    const commit = (await ask("merge-base", "--end-of-options", ref, "HEAD"))?.trim();
    if (commit) return { ref, commit };
  }
  return undefined;
}

async function differences(ask: Git, commit: string): Promise<Omit<ChangedFile, "committed">[] | undefined> {
  const fields = (await ask("diff", "-z", "--name-status", "--find-renames", commit, "--"))?.split("\0");
  if (!fields) return undefined;
  const files: Omit<ChangedFile, "committed">[] = [];
  for (let index = 0; index < fields.length - 1;) {
    const letter = fields[index++]![0]!;
    const from = letter === "R" ? fields[index++] : undefined;
    files.push({ path: fields[index++]!, change: CHANGES[letter] ?? "modified", from });
  }
  return files;
}
