import { join } from "pathe";
import { MAX_FILES, type TaskProject } from "../project.ts";
import { needing, type Steps, taskOf, type TaskSet } from "../task.ts";

/** Libraries that define a task: its usual name, and the program that it amounts to, if any. */
const LIBRARY_TASKS: [RegExp, string, string?][] = [
  [/^(?:Rake|Minitest)::TestTask\.(?:new|create)\b/, "test"],
  [/^RSpec::Core::RakeTask\.new\b/, "spec", "rspec"],
  [/^RuboCop::RakeTask\.new\b/, "rubocop", "rubocop"],
  [/^require ["']standard\/rake/, "standard", "standardrb"],
];
const NAME = /:?["']?(\w(?:[\w-]|:(?=\w))*)/g;

/** A Rakefile is Ruby, so only names and prerequisites are read. A task with a block of its own is incomplete. */
export function readTasks(project: TaskProject, top: string, folder: string): TaskSet | undefined {
  if (project.text(top) === undefined) return undefined;
  const others = ["rakelib", "lib/tasks"].flatMap((path) =>
    project.entries(join(folder, path)).filter(({ name }) => name.endsWith(".rake"))
      .map(({ name }) => join(folder, path, name))
  );
  const tasks = new Map<string, { file: string; scope: string; needs: string[]; steps: Steps[] }>();
  for (const file of [top, ...others.slice(0, MAX_FILES)]) {
    let namespaces: { name: string; indent: number }[] = [];
    for (const written of project.text(file)?.split("\n") ?? []) {
      const [line, indent] = [written.slice(0, 1000).replace(/#.*/, "").trim(), written.search(/\S/)];
      if (!line) continue;
      namespaces = namespaces.filter((namespace) => namespace.indent < indent);
      const scope = namespaces.map(({ name }) => `${name}:`).join("");
      const define = (name: string, needs: string[], steps: Steps): void => {
        const task = tasks.get(scope + name) ?? { file, scope, needs: [], steps: [] };
        tasks.set(scope + name, task);
        task.needs.push(...needs);
        task.steps.push(steps);
      };
      const [, keyword, rest = ""] = /^(namespace|(?:multi)?task)[ (](.*)/.exec(line) ?? [];
      const [head = "", block] = rest.split(/ do\b|\{/);
      const [name] = namesIn(head);
      if (keyword === "namespace" && name) namespaces.push({ name, indent });
      else if (name) {
        define(name, namesIn(/(?:=>|\w: )(.*)/.exec(head)?.[1] ?? ""), { incomplete: block !== undefined });
      }
      for (const [, usual, command] of LIBRARY_TASKS.filter(([pattern]) => pattern.test(line))) {
        define(
          /\.(?:new|create)[( ][:"']([\w:-]*\w)/.exec(line)?.[1] ?? usual,
          [],
          command ? { commands: [command] } : { incomplete: true },
        );
      }
    }
  }
  return {
    names: [...tasks.keys()],
    defaultName: "default",
    get(name) {
      const task = tasks.get(name);
      if (!task) return undefined;
      const needs = task.needs.map((need) => tasks.has(task.scope + need) ? task.scope + need : need);
      return taskOf({ runner: "rake", name, file: task.file, folder }, needing("rake", needs, folder), ...task.steps);
    },
  };
}

function namesIn(text: string): string[] {
  return Array.from(text.replace(/%[iw][[(]/, "").matchAll(NAME), ([, name = ""]) => name);
}
