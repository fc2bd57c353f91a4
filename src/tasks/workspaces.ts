import { basename, join, normalize, relative } from "pathe";
import { at, stringOf } from "../store/json.ts";
import { isInside } from "../store/project.ts";
import { readDocument } from "./documents.ts";
import { TASK_FILES } from "./files.ts";
import type { TaskProject } from "./project.ts";
import type { Member } from "./task.ts";
import { stringsOf } from "./values.ts";
import { fits, fitsParts, hasWildcard } from "./wildcards.ts";

/** How many folders one pattern may visit. */
const MAX_FOLDERS = 3000;
const MAX_PATTERNS = 1000;
const NOT_SEARCHED = /^(?:\.|(?:node_modules|bower_components)$)/;

export async function allMembers(project: TaskProject, folder: string): Promise<Member[]> {
  const members = await project.once(`members ${folder}`, async () => [
    ...await packageMembers(project, folder),
    ...await denoMembers(project, folder),
    ...await tomlMembers(project, folder, "Cargo.toml", ["workspace"], "package"),
    ...await tomlMembers(project, folder, "pyproject.toml", ["tool", "uv", "workspace"], "project"),
    ...goMembers(project, folder),
  ]);
  return [...new Map(members?.map((member) => [`${member.name} ${member.folder}`, member])).values()];
}

/** The members for npm, pnpm, yarn and bun. */
export async function packageMembers(project: TaskProject, folder: string): Promise<Member[]> {
  return await project.once(`packages ${folder}`, async () => {
    const pnpm = await readDocument(project, join(folder, "pnpm-workspace.yaml"));
    const own = (await readDocument(project, join(folder, "package.json")))?.workspaces;
    const patterns = stringsOf(pnpm?.packages ?? at(own, "packages") ?? own);
    return named(project, matchingFolders(project, folder, patterns), ["package.json"], "name");
  }) ?? [];
}

async function denoMembers(project: TaskProject, folder: string): Promise<Member[]> {
  const workspace = (await readDocument(project, project.first(folder, TASK_FILES.deno)))?.workspace;
  const folders = matchingFolders(project, folder, stringsOf(at(workspace, "members") ?? workspace));
  return named(project, folders, [...TASK_FILES.deno, "package.json"], "name");
}

async function tomlMembers(
  project: TaskProject,
  folder: string,
  manifest: string,
  keys: string[],
  nameTable: string,
): Promise<Member[]> {
  const workspace = at(await readDocument(project, join(folder, manifest)), ...keys);
  const patterns = [...stringsOf(at(workspace, "members")), ...stringsOf(at(workspace, "exclude")).map((p) => `!${p}`)];
  return named(project, matchingFolders(project, folder, patterns), [manifest], nameTable, "name");
}

function goMembers(project: TaskProject, folder: string): Member[] {
  const used = project.text(join(folder, "go.work"))?.matchAll(
    /^[ \t]*(?:use[ \t]+)?"?([\w.][^\s"]*)"?[ \t]*(?:\/\/.*)?$/gm,
  );
  return matchingFolders(project, folder, Array.from(used ?? [], ([, path = ""]) => path)).flatMap((folder) => {
    const name = /^module[ \t]+"?([^\s"]+)/m.exec(project.text(join(folder, "go.mod")) ?? "")?.[1];
    return name ? [{ name, folder }] : [];
  });
}

/** Those of `folders` that have a manifest, by the name that it holds at `keys`. */
async function named(
  project: TaskProject,
  folders: string[],
  manifests: string[],
  ...keys: string[]
): Promise<Member[]> {
  const members: Member[] = [];
  for (const folder of folders) {
    const manifest = await readDocument(project, project.first(folder, manifests));
    if (manifest) members.push({ name: stringOf(at(manifest, ...keys)) ?? basename(folder), folder });
  }
  return members;
}

/** The folders that fit a pattern and none of those that start with `!`. */
export function matchingFolders(project: TaskProject, base: string, all: string[]): string[] {
  const patterns = [...new Set(all)].slice(0, MAX_PATTERNS);
  const clean = (pattern: string): string => normalize(pattern).replace(/\/$/, "");
  const excluded = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => clean(pattern.slice(1)));
  const found = patterns.filter((pattern) => !pattern.startsWith("!"))
    .flatMap((pattern) => clean(pattern).split("/").reduce((folders, part) => step(project, folders, part), [base]));
  return [...new Set(found)].filter((folder) =>
    isInside(base, folder) && !excluded.some((pattern) => fitsParts(pattern, relative(base, folder), "/"))
  );
}

function step(project: TaskProject, folders: string[], part: string): string[] {
  const children = (folder: string): string[] =>
    project.entries(folder).filter(({ name, isDirectory }) =>
      isDirectory && !NOT_SEARCHED.test(name) && fits(part, name)
    )
      .map(({ name }) => join(folder, name));
  if (!hasWildcard(part)) return folders.map((folder) => join(folder, part)).filter(project.stat);
  if (part !== "**") return folders.flatMap(children).slice(0, MAX_FOLDERS);
  const below = new Set(folders);
  for (const folder of below) if (below.size < MAX_FOLDERS) children(folder).forEach((child) => below.add(child));
  return [...below];
}
