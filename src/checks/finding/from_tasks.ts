import { relative } from "pathe";
import { CHECK_KINDS, type ProjectCheckKind } from "../../mode/config.ts";
import { stacksAmong } from "../../scaffold/stack.ts";
import type { FileRunner } from "../../tasks/files.ts";
import type { Task, TaskReader } from "../../tasks/tasks.ts";
import { shellLine } from "../../tasks/values.ts";
import type { Part } from "../../verify/commands/expansion.ts";
import { nameWords, taskKinds } from "../../verify/commands/task_names.ts";
import { among } from "../../verify/shell/words.ts";
import { findTool, TASK_RUNNERS } from "../../verify/tools/lookup.ts";
import type { Folder, FoundChecks, ProjectCheck } from "./folder.ts";
import { inspect, type Inspection } from "./inspection.ts";
import { packageManager, withNode, withPython, withRuby } from "./launchers.ts";

/** The names under which a task is the whole check of its kind, the most usual first. */
const USUAL_NAMES: Record<ProjectCheckKind, RegExp[]> = {
  test: [
    /^tests?$/,
    /^(?:specs?|tests? (?:run|once|ci)|run tests?)$/,
    /^(?:tests? unit|unit(?: ?tests?)?|tests? all)$/,
  ],
  lint: [/^lint$/, /^(?:lint (?:check|ci|all)|(?:check|ci|test) lint|linters?|linting)$/],
  types: [/^(?:type ?checks?|check types?|types check|(?:test|lint) types|typing)$/],
  build: [/^build$/, /^(?:compile|build all)$/],
};
/** These make a name stand for a part that needs more than a checkout, or for something else than a check. */
const OTHER_PURPOSES = "e2e integration smoke acceptance browser docker image docs doc storybook bench benchmark " +
  "staged changed commit commits precommit prepush debug report html baseline analyze";

/** Whether a task is worth looking into, going by its name. */
function mayBeCheck(name: string): boolean {
  // A tox environment such as `py312` needs that very interpreter.
  if (/^(?:py|pypy)\d/.test(name)) return false;
  const words = nameWords(name);
  if (name.startsWith("-") || words.some((word) => among(OTHER_PURPOSES, word)) && name !== "analyze") return false;
  return CHECK_KINDS.some((kind) => usualRank(kind, name) >= 0) || Boolean(taskKinds(name)?.length) ||
    among("default style cs phpcs standard tsc", name) || findTool(name, []) !== undefined;
}

/** For each kind the task that is named for it, else the smallest that runs all of the project's tools of that kind. */
export async function taskChecks(
  folder: Folder,
  reader: TaskReader,
  runners: FileRunner[],
  kinds: readonly ProjectCheckKind[],
): Promise<FoundChecks> {
  const tasks = await reader.list(folder.path, { runners, named: mayBeCheck });
  const inspections = new Map<Task, Inspection | undefined>();
  const safeAmong = async (tasks: Task[]): Promise<(Inspection & { task: Task })[]> => {
    for (const task of tasks) {
      if (!inspections.has(task)) inspections.set(task, await inspect(folder.project, reader, task));
    }
    return tasks.flatMap((task) => {
      const inspection = inspections.get(task);
      return inspection && !inspection.parts.every(doesNothing(inspection.parts)) ? [{ ...inspection, task }] : [];
    });
  };
  const found: FoundChecks = {};
  for (const kind of kinds) {
    const rank = ({ name }: Task): number => usualRank(kind, name);
    const named = (await safeAmong(tasks.filter((task) => rank(task) >= 0).sort((a, b) => rank(a) - rank(b))))
      .filter(({ parts }) => kind !== "test" || !runsOnlyOtherTools(parts));
    let best = named.find(({ needsCi }) => !needsCi) ?? named[0];
    if (!best) {
      const ofKind = (parts: Part[]): number => parts.filter((part) => proves(part, kind)).length;
      // Of several builds, none is known to be the project's.
      const others = tasks.filter(({ name }) => kind !== "build" || taskKinds(name) === CHECK_KINDS);
      best = (await safeAmong(others)).filter(({ parts }) => ofKind(parts) > 0)
        .sort((a, b) => toolCount(b.parts, kind) - toolCount(a.parts, kind) || a.parts.length - b.parts.length)[0];
    }
    // A plain Makefile builds with its first target, and by GNU's convention tests with `check`.
    if (!best && runners.includes("make") && /^(?:build|test)$/.test(kind) && isMadeByMake(folder)) {
      const task = await reader.find("make", kind === "test" ? "check" : undefined, folder.path);
      [best] = await safeAmong(task ? [task] : []);
      if (best && kind === "build") found.build = { ...describe(folder, best.task, best, kind), command: "make" };
    }
    if (best) found[kind] ??= describe(folder, best.task, best, kind);
  }
  return found;
}

function isMadeByMake({ names, below }: Folder): boolean {
  return stacksAmong(names).every((stack) => stack === "cpp") && below(/\.(?:c|cc|cpp)$/) !== undefined;
}

function usualRank(kind: ProjectCheckKind, name: string): number {
  return USUAL_NAMES[kind].findIndex((pattern) => pattern.test(nameWords(name).join(" ")));
}

/** Whether a known tool, or a task that is named for the kind, checks it and can fail the whole. */
function proves({ kinds, tool, task, optional }: Part, kind: ProjectCheckKind): boolean {
  return !optional && kinds[0] === kind && (Boolean(tool) || usualRank(kind, task ?? "") >= 0);
}

/** How many different tools of the kind run, and in how many folders. */
function toolCount(parts: Part[], kind: ProjectCheckKind): number {
  return new Set(parts.filter((part) => proves(part, kind)).map(({ step }) => `${step?.name} ${step?.place.cwd}`)).size;
}

/** A placeholder only prints or makes a folder. The expansion adds a part for its name, which counts for nothing. */
function doesNothing(all: Part[]): (part: Part) => boolean {
  const isUnread = all.some(({ step, possible }) => !step && possible) || all.every(({ step }) => !step);
  return ({ step }) => step ? among("echo printf true false exit : mkdir", step.name) : !isUnread;
}

/** As in `"test": "eslint ."`, where the project has no tests. */
function runsOnlyOtherTools(parts: Part[]): boolean {
  return parts.some(({ tool }) => tool && tool.kinds[0] !== "build") &&
    !parts.some(({ step, kinds, possible }) => (step && kinds.includes("test")) || possible);
}

function describe(
  folder: Folder,
  task: Task,
  { parts, needsCi }: Inspection,
  kind: ProjectCheckKind,
): Omit<ProjectCheck, "kind"> {
  const ofKind = parts.filter(({ kinds }) => kinds.includes(kind));
  const isKnown = ofKind.length > 0 && ofKind.every(({ tool }) => tool?.ecosystems) &&
    !parts.some((part) => part.possible);
  const file = relative(folder.path, task.file);
  return {
    command: `${needsCi ? "CI=true " : ""}${commandFor(folder, task)}`,
    source: `${file}: ${among("package composer", task.runner) ? "scripts." : ""}${task.name}`,
    ...isKnown && { ecosystems: [...new Set(ofKind.flatMap(({ tool }) => tool?.ecosystems ?? []))] },
  };
}

function commandFor(folder: Folder, { runner, name }: Task): string {
  const quoted = shellLine([name]);
  if (runner === "package") {
    const manager = packageManager(folder);
    // `bun test` is Bun's own runner, and not the script.
    return `${manager} ${name === "test" && manager !== "bun" ? "" : "run "}${quoted}`;
  }
  if (runner === "nx") return withNode(folder, `nx run-many -t ${quoted}`);
  const { commands, verbs, named } = TASK_RUNNERS.find(({ reads }) => reads === runner) ?? { commands: [runner] };
  const line = [commands[0], (named ?? verbs)?.split(" ")[0], quoted].filter(Boolean).join(" ");
  const launcher = runner === "turbo"
    ? withNode
    : runner === "rake"
    ? withRuby
    : among("poe tox", runner) && withPython;
  return launcher ? launcher(folder, line) : line;
}
