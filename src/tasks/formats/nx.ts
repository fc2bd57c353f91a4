import { basename, join, relative, resolve } from "pathe";
import { at, stringOf } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { type Member, needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { inFolder, listOf, stringsOf, tableAt } from "../values.ts";
import { matchingFolders, packageMembers } from "../workspaces.ts";

/** Executors that are one tool under another name, by what follows the plugin's scope. */
const EXECUTORS = new Map(Object.entries({
  "jest:jest": "jest",
  "vite:test": "vitest run",
  "vitest:test": "vitest run",
  "eslint:lint": "eslint .",
  "linter:eslint": "eslint .",
  "playwright:playwright": "playwright test",
  "vite:build": "vite build",
  "next:build": "next build",
  "js:tsc": "tsc",
}));

interface NxProject extends Member {
  targets: Map<string, unknown>;
}

/** A target in every project that has it, or in one as `project:target`. */
export async function readTasks(project: TaskProject, file: string, folder: string): Promise<TaskSet | undefined> {
  const config = await readDocument(project, file);
  if (!config) return undefined;
  const projects = await projectsIn(project, folder);
  // A plugin adds targets by looking at a project's other files.
  const hasPlugins = listOf(config.plugins).length > 0;

  function stepsOf(owner: NxProject, name: string): Steps[] {
    const target = Object.fromEntries([
      ...tableAt(config, "targetDefaults", name),
      ...tableAt(owner.targets.get(name)),
    ]);
    const before = listOf(target.dependsOn).flatMap((entry) => stringsOf(at(entry, "target") ?? entry))
      .filter((other) => owner.targets.has(other)).map((other) => `${owner.name}:${other}`);
    return [needing("nx", before, folder), ownSteps(owner, target)];
  }

  function ownSteps(owner: NxProject, target: Record<string, unknown>): Steps {
    const executor = stringOf(target.executor)?.replace(/^@[^/]*\//, "") ?? "";
    const path = relative(folder, owner.folder) || ".";
    const fill = (text: string): string =>
      text.replaceAll("{projectRoot}", () => path).replaceAll("{workspaceRoot}", ".");
    const commands = listOf(target.command ?? at(target, "options", "command") ?? at(target, "options", "commands"))
      .flatMap((entry) => stringsOf(at(entry, "command") ?? entry));
    const cwd = fill(stringOf(at(target, "options", "cwd")) ?? "");
    if (commands.length) return { commands: commands.map((command) => inFolder(cwd, fill(command))) };
    const tool = EXECUTORS.get(executor);
    if (tool) return { commands: [inFolder(path, tool)] };
    if (executor && executor !== "nx:run-script") return { incomplete: executor !== "nx:noop" };
    return needing("package", stringsOf(at(target, "options", "script") ?? target.script), owner.folder);
  }

  return {
    names: [...new Set(projects.flatMap(({ targets }) => [...targets.keys()]))],
    get(wanted) {
      const named = projects.find(({ name }) => wanted.startsWith(`${name}:`));
      const name = named ? wanted.slice(named.name.length + 1) : wanted;
      const owners = (named ? [named] : projects).filter(({ targets }) => targets.has(name));
      if (owners.length === 0) return undefined;
      const steps = owners.flatMap((owner) => stepsOf(owner, name));
      return taskOf({ runner: "nx", name: wanted, file, folder }, ...steps, { incomplete: hasPlugins && !named });
    },
  };
}

async function projectsIn(project: TaskProject, top: string): Promise<NxProject[]> {
  const folders = new Set([
    ...(await packageMembers(project, top)).map(({ folder }) => folder),
    ...matchingFolders(project, top, [".", "*", "*/*", "*/*/*", "!dist/**"])
      .filter((folder) => project.stat(join(folder, "project.json"))),
  ]);
  const projects: NxProject[] = [];
  for (const folder of folders) {
    const own = await readDocument(project, resolve(folder, "project.json"));
    const manifest = await readDocument(project, resolve(folder, "package.json"));
    // The root's scripts call nx, and are no targets of it.
    const scripts = folder === top ? [] : [...tableAt(manifest, "scripts").keys()];
    const targets = new Map<string, object>(scripts.map((script) => [script, { script }]));
    for (const [name, target] of [...tableAt(manifest, "nx", "targets"), ...tableAt(own, "targets")]) {
      targets.set(name, { ...targets.get(name), ...Object.fromEntries(tableAt(target)) });
    }
    projects.push({ name: stringOf(own?.name ?? manifest?.name) ?? basename(folder), folder, targets });
  }
  return projects;
}
