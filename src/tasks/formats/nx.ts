import { basename, join, relative, resolve } from "pathe";
import { stringOf } from "../../store/json.ts";
import { isInside } from "../../store/project.ts";
import { readDocument } from "../documents.ts";
import type { Project } from "../project.ts";
import { needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { at, listOf, stringsOf, tableAt } from "../values.ts";
import { matchingFolders, packageMembers } from "../workspaces.ts";

type Target = { owner: string; name: string; home: string; file: string; settings: unknown };

/** `project:target` is one target. A bare name is that of the project one is in, or else of every project. */
export async function readTasks(project: Project, file: string, folder: string): Promise<TaskSet | undefined> {
  const config = await readDocument(project, file);
  if (!config) return undefined;
  const targets = new Map<string, Target>();
  const homes = new Set((await packageMembers(project, folder)).map((member) => member.folder));
  for (const path of matchingFolders(project, folder, ["**/project.json"])) homes.add(resolve(path, ".."));
  for (const home of homes) {
    const [manifestFile, ownFile] = [join(home, "package.json"), join(home, "project.json")];
    const [manifest, own] = [await readDocument(project, manifestFile), await readDocument(project, ownFile)];
    const owner = stringOf(own?.name ?? manifest?.name) ?? basename(home);
    const add = (file: string, name: string, settings: unknown): unknown =>
      targets.set(`${owner}:${name}`, { owner, name, home, file, settings });
    for (const name of tableAt(manifest, "scripts").keys()) add(manifestFile, name, { options: { script: name } });
    for (const [name, settings] of tableAt(own, "targets")) add(ownFile, name, settings);
  }

  function stepsOf({ owner, name, home, settings }: Target): Steps[] {
    const setting = (...keys: string[]): unknown =>
      at(settings, ...keys) ?? at(config, "targetDefaults", name, ...keys);
    const before = stringsOf(setting("dependsOn")).map((other) => `${owner}:${other}`).filter((id) => targets.has(id));
    const scripts = stringsOf(setting("options", "script"));
    const commands = listOf(setting("command") ?? setting("options", "command") ?? setting("options", "commands"))
      .flatMap((step) => stringsOf(at(step, "command") ?? step)).map((command) => fill(command, home));
    // Any other executor is a plugin's code.
    const incomplete = !commands.length && !scripts.length && setting("executor") !== "nx:noop";
    return [needing("nx", before, folder), needing("package", scripts, home), { commands, incomplete }];
  }

  function fill(text: string, home: string): string {
    return text.replaceAll("{projectRoot}", relative(folder, home) || ".").replaceAll("{workspaceRoot}", ".");
  }

  return {
    names: [...new Set([...targets.values()].map(({ name }) => name))],
    get(name, start) {
      const target = targets.get(name);
      if (target) {
        const cwd = fill(stringOf(at(target.settings, "options", "cwd")) ?? "", target.home);
        return taskOf({ runner: "nx", name, file: target.file, folder: resolve(folder, cwd) }, ...stepsOf(target));
      }
      const all = [...targets].filter(([, target]) => target.name === name);
      const own = all.filter(([, { home }]) => home !== folder && isInside(home, start));
      const ids = (own.length ? own : all).map(([id]) => id);
      return ids.length ? taskOf({ runner: "nx", name, file, folder }, needing("nx", ids, folder)) : undefined;
    },
  };
}
