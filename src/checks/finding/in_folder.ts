import { CHECK_KINDS, type ProjectCheckKind } from "../../mode/config.ts";
import type { Stack } from "../../router/kind.ts";
import { stacksAmong } from "../../scaffold/stack.ts";
import { type FileRunner, TASK_FILES } from "../../tasks/files.ts";
import type { TaskReader } from "../../tasks/tasks.ts";
import { joined } from "./combine.ts";
import type { Folder, FoundChecks } from "./folder.ts";
import { standardChecks } from "./from_toolchain.ts";

/** Their tasks speak for the whole project, whatever its stacks. */
const GENERAL_RUNNERS: FileRunner[] = ["just", "mise", "task", "make"];
const STACK_RUNNERS: Partial<Record<Stack, FileRunner[]>> = {
  node: ["package", "deno", "turbo", "nx"],
  php: ["composer"],
  python: ["poe", "pdm", "hatch", "tox"],
  ruby: ["rake"],
  rust: ["cargo"],
};

/** `ofMembers` gives a workspace's checks, which come before the toolchain's where the root has no task of a kind. */
export async function checksInFolder(
  folder: Folder,
  reader: TaskReader,
  kinds: readonly ProjectCheckKind[],
  ofMembers?: (kinds: ProjectCheckKind[]) => Promise<FoundChecks>,
): Promise<FoundChecks> {
  const fromTasks = async (runners: FileRunner[] = [], wanted: readonly ProjectCheckKind[]): Promise<FoundChecks> => {
    const present = runners.filter((runner) =>
      TASK_FILES[runner].some((file) => folder.names.includes(file.split("/")[0] ?? ""))
    );
    if (present.length === 0 || wanted.length === 0) return {};
    return (await import("./from_tasks.ts")).taskChecks(folder, reader, present, wanted);
  };
  // Beside another stack, a CMakeLists.txt builds an extension, and that stack's tools call it.
  const stacks = stacksAmong(folder.names).filter((stack, at) => stack !== "cpp" || at === 0);
  const isNodeOnly = stacks.length === 1 && stacks[0] === "node";
  const found = isNodeOnly ? await fromTasks(STACK_RUNNERS.node, kinds) : {};
  const missing = (checks: FoundChecks = {}): ProjectCheckKind[] =>
    kinds.filter((kind) => !found[kind] && !checks[kind]);
  const general = await fromTasks(GENERAL_RUNNERS, missing());
  // A task that lints only scripts or prose runs beside the stack's linter, not in its place.
  const isAside = general.lint?.ecosystems?.every((name) => name === "shell" || name === "markdown");
  Object.assign(found, general, isAside && { lint: undefined });

  const byStack: { own: FoundChecks; standard: FoundChecks }[] = [];
  for (const stack of stacks) {
    const own = isNodeOnly ? {} : await fromTasks(STACK_RUNNERS[stack], missing());
    if (stack === "node" && missing(own).length > 0) Object.assign(own, await ofMembers?.(missing(own)));
    byStack.push({ own, standard: standardChecks(folder, stack, missing(own)) });
  }
  for (const kind of CHECK_KINDS.filter((kind) => !found[kind])) {
    const covered = byStack.flatMap(({ own }) => own[kind]?.ecosystems ?? []);
    const check = joined(
      byStack.map(({ own, standard }) =>
        own[kind] ?? (standard[kind]?.ecosystems?.some((name) => covered.includes(name)) ? undefined : standard[kind])
      ),
    );
    if (check) found[kind] = check;
  }
  return isAside ? { ...found, lint: joined([found.lint, general.lint]) } : found;
}
