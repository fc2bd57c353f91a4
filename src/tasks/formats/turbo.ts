import { join } from "pathe";
import { at } from "../../store/json.ts";
import { isInside } from "../../store/project.ts";
import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { type Member, type Need, taskOf, type TaskSet } from "../task.ts";
import { stringsOf, tableAt } from "../values.ts";
import { packageMembers } from "../workspaces.ts";

export async function readTasks(project: TaskProject, file: string, folder: string): Promise<TaskSet | undefined> {
  const config = await readDocument(project, file);
  if (!config) return undefined;
  // A member's own file only adjusts that of the root.
  if (config.extends) return { names: [], get: () => undefined };
  const tasks = tableAt(config.tasks ?? config.pipeline);
  const root = { name: "//", folder };
  const found = await packageMembers(project, folder);
  const members = found.length ? found : [root];
  const byName = new Map([root, ...members].map((member) => [member.name, member]));
  const manifestOf = (member: Member): Promise<unknown> => readDocument(project, join(member.folder, "package.json"));

  /** The package scripts that turbo runs for these `member#task` ids. */
  async function scriptsFor(ids: Set<string>): Promise<Need[]> {
    const needs: Need[] = [];
    for (const id of ids) {
      const [owner = "", name = ""] = id.split("#");
      const member = byName.get(owner);
      if (!member) continue;
      const manifest = await manifestOf(member);
      if (tableAt(manifest, "scripts").has(name)) needs.push({ runner: "package", name, folder: member.folder });
      const used = ["dependencies", "devDependencies"].flatMap((key) => [...tableAt(manifest, key).keys()]);
      for (const other of stringsOf(at(tasks.get(id) ?? tasks.get(name), "dependsOn"))) {
        if (other.startsWith("^")) used.forEach((dependency) => ids.add(`${dependency}#${other.slice(1)}`));
        else ids.add(other.includes("#") ? other : `${owner}#${other}`);
      }
    }
    return needs;
  }

  return {
    names: [...new Set([...tasks.keys()].map((id) => id.slice(id.indexOf("#") + 1)))],
    async get(name, start) {
      const own = found.findLast((member) => member.folder !== folder && isInside(member.folder, start));
      const ids = (own ? [own] : [root, ...members]).filter((member) =>
        tasks.has(`${member.name}#${name}`) || (tasks.has(name) && members.includes(member))
      ).map((member) => `${member.name}#${name}`);
      const wanted = name.includes("#") && byName.has(name.split("#")[0] ?? "") ? [name] : ids;
      if (!wanted.length) return undefined;
      return taskOf({ runner: "turbo", name, file, folder }, { needs: await scriptsFor(new Set(wanted)) });
    },
  };
}
