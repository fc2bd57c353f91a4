import { CHECK_KINDS, type OwnChecks, type ProjectCheckKind } from "../mode/config.ts";
import { openProject } from "../tasks/project.ts";
import type { FoundChecks, ProjectCheck } from "./finding/folder.ts";

export type Search = (root: string, kinds: ProjectCheckKind[]) => Promise<FoundChecks>;

/** At most one for each kind. Several kinds may share a command. It reads files and runs nothing. */
export async function projectChecks(
  root: string,
  configured: OwnChecks,
  search = searchAfresh,
): Promise<ProjectCheck[]> {
  const own = (kind: ProjectCheckKind): string | undefined => configured[kind]?.[0]?.trim();
  const missing = CHECK_KINDS.filter((kind) => !own(kind));
  const found = missing.length > 0 ? await search(root, missing) : {};
  return CHECK_KINDS.flatMap((kind) => {
    const command = own(kind);
    const check = command ? { command, source: "config" } : found[kind];
    return check ? [{ kind, ...check }] : [];
  });
}

const searchAfresh: Search = async (root, kinds) =>
  (await import("./finding/in_project.ts")).findChecks(openProject(root), kinds);
