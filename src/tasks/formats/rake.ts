import { join } from "pathe";
import { MAX_FILES, type Project } from "../project.ts";
import { needing, taskOf, type TaskSet } from "../task.ts";

const DECLARATION =
  /^(task|multitask|namespace|[\w:]+Task\.(?:new|create))\b[ (]?(?:["']([\w:-]+)["']|:?(?!do\b)(\w+))?(.*)/;
/** The names that these task classes take when they are given none. */
const USUAL_NAMES: [owner: string, name: string][] = [["RSpec", "spec"], ["RuboCop", "rubocop"], ["TestTask", "test"]];
const MAX_LINE = 500;
const MAX_DEPTH = 10;

/** Only names and prerequisites: the rest is Ruby. */
export function readTasks(project: Project, top: string, folder: string): TaskSet | undefined {
  if (project.text(top) === undefined) return undefined;
  const more = ["rakelib", "lib/tasks"].flatMap((path) =>
    project.entries(join(folder, path)).map(({ name }) => join(folder, path, name))
  );
  const tasks = new Map<string, { file: string; prefix: string; before: string[] }>();
  for (const file of [top, ...more.filter((file) => file.endsWith(".rake")).slice(0, MAX_FILES)]) {
    let namespaces: { name: string; indent: number }[] = [];
    for (const line of project.text(file)?.split("\n") ?? []) {
      const [, kind, quoted, bare, rest = ""] = DECLARATION.exec(line.trim().slice(0, MAX_LINE)) ?? [];
      const name = kind && (quoted ?? bare ?? USUAL_NAMES.find(([owner]) => kind.includes(owner))?.[1]);
      if (!name) continue;
      const indent = line.search(/\S/);
      namespaces = namespaces.filter((outer) => outer.indent < indent).slice(0, MAX_DEPTH);
      const prefix = namespaces.map((outer) => `${outer.name}:`).join("");
      if (kind === "namespace") namespaces.push({ name, indent });
      else {
        const task = tasks.get(prefix + name) ?? { file, prefix, before: [] };
        const listed = /(?:^:|=>)(.*?)(?: do\b|[{#]|$)/.exec(rest)?.[1]?.replace(/%[iwIW]/, "");
        task.before.push(...listed?.match(/\w[\w:-]*/g) ?? []);
        tasks.set(prefix + name, task);
      }
    }
  }
  return {
    names: [...tasks.keys()],
    defaultName: "default",
    get(name) {
      const task = tasks.get(name);
      if (!task) return undefined;
      const before = task.before.map((other) => tasks.has(task.prefix + other) ? task.prefix + other : other);
      return taskOf({ runner: "rake", name, file: task.file, folder }, needing("rake", before, folder), {
        incomplete: true,
      });
    },
  };
}
