import type { ProjectCheckKind } from "../../mode/config.ts";
import { stacksAmong } from "../../scaffold/stack.ts";
import type { TaskProject } from "../../tasks/project.ts";
import { taskReader } from "../../tasks/tasks.ts";
import { type FoundChecks, openFolder } from "./folder.ts";
import { checksInFolder } from "./in_folder.ts";

export async function findChecks(project: TaskProject, kinds: ProjectCheckKind[]): Promise<FoundChecks> {
  const [folder, reader] = [openFolder(project, project.root), taskReader(project.root, project)];
  const members = (): Promise<typeof import("./in_members.ts")> => import("./in_members.ts");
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
