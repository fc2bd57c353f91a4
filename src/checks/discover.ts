import { CHECK_KINDS, type OwnChecks, type ProjectCheckKind } from "../mode/config.ts";
import { stacksAmong } from "../scaffold/stack.ts";
import { openProject } from "../tasks/project.ts";
import { taskReader } from "../tasks/tasks.ts";
import type { Ecosystem } from "../verify/commands/effect.ts";
import { type FoundChecks, openFolder } from "./finding/folder.ts";
import { checksInFolder } from "./finding/in_folder.ts";

export interface ProjectCheck {
  kind: ProjectCheckKind;
  /** A shell line, run from the project's root. */
  command: string;
  /** Where it was found, such as "package.json: scripts.test" or "config". */
  source: string;
  ecosystems?: Ecosystem[];
}

/** At most one for each kind. Several kinds may share a command. It reads files and runs nothing. */
export async function projectChecks(root: string, configured: OwnChecks): Promise<ProjectCheck[]> {
  const own = (kind: ProjectCheckKind): string | undefined => configured[kind]?.[0]?.trim();
  const missing = CHECK_KINDS.filter((kind) => !own(kind));
  const found = missing.length > 0 ? await findChecks(root, missing) : {};
  return CHECK_KINDS.flatMap((kind) => {
    const command = own(kind);
    const check = command ? { command, source: "config" } : found[kind];
    return check ? [{ kind, ...check }] : [];
  });
}

async function findChecks(root: string, kinds: ProjectCheckKind[]): Promise<FoundChecks> {
  const project = openProject(root);
  const [folder, reader] = [openFolder(project, project.root), taskReader(root)];
  const members = (): Promise<typeof import("./finding/in_members.ts")> => import("./finding/in_members.ts");
  const isWorkspace = folder.names.includes("pnpm-workspace.yaml") ||
    folder.text("package.json").includes('"workspaces"');
  const ofMembers = async (kinds: ProjectCheckKind[]): Promise<FoundChecks> =>
    isWorkspace ? (await members()).checksInWorkspace(folder, reader, kinds) : {};
  const found = await checksInFolder(folder, reader, kinds, ofMembers);
  // Outside a repository, the folders below are more likely to be unrelated projects.
  const holdsProjects = !isWorkspace && stacksAmong(folder.names).every((stack) => stack === "node") &&
    !found.test && !found.build && folder.named(/^\.(?:git|gitignore|kasidit)$/);
  return holdsProjects ? { ...await (await members()).checksInSubfolders(folder, reader, kinds), ...found } : found;
}
