import { dirname, resolve } from "pathe";
import { TASK_FILES } from "../files.ts";
import type { TaskProject } from "../project.ts";
import { scriptSteps } from "../script.ts";
import { needing, type Steps, type Task, taskOf, type TaskSet } from "../task.ts";
import { commandOf } from "./recipe_line.ts";
import { readJustfile, type Recipe } from "./justfile.ts";

const MAX_MODULE_DEPTH = 5;

export function readTasks(project: TaskProject, file: string, folder: string): TaskSet | undefined {
  if (project.text(file) === undefined) return undefined;
  const { recipes, aliases, variables, modules, workingFolder, incomplete } = readJustfile(project, file);
  const names = [...recipes.keys()];

  function bodySteps({ body, parameters, attributes }: Recipe): Steps {
    const text = body.join("\n").trim().replace(/\{\{([^{}]*)\}\}/g, (written, inside: string) => {
      const name = inside.trim();
      if (/^just(?:file_dir(?:ectory)?|_executable)\(\)$/.test(name)) return name.includes("dir") ? folder : "just";
      return (parameters.has(name) ? parameters.get(name) : variables.get(name)) ?? written;
    });
    if (/\bscript\((?!["'](?:ba|z)?sh\b)/.test(attributes)) return { incomplete: true };
    if (text.startsWith("#!") || /\bscript\b/.test(attributes)) return scriptSteps(text);
    return { commands: text.split("\n").map(commandOf) };
  }

  async function inModule(module: string, rest: string[], start: string): Promise<Task | undefined> {
    const places = [`${module}.just`, ...["mod.just", ...TASK_FILES.just].map((name) => `${module}/${name}`)];
    const written = modules.get(module);
    const files = written
      ? [...TASK_FILES.just, "mod.just"].map((name) => `${written}/${name}`).concat(written)
      : places;
    const source = rest.length <= MAX_MODULE_DEPTH && project.first(folder, files);
    const tasks = source ? readTasks(project, source, dirname(source)) : undefined;
    const name = rest.join("::") || tasks?.defaultName;
    // Only a path through modules goes deeper, so one that names its own file ends.
    const task = name && (rest.length > 1 || tasks?.names.includes(name)) ? await tasks?.get(name, start) : undefined;
    const needs = task?.needs.map((need) => ({ ...need, name: `${module}::${need.name}`, folder })) ?? [];
    return task && { ...task, name: `${module}::${task.name}`, needs };
  }

  return {
    names,
    defaultName: names.find((name) => /[[ ,]default[\],]/.test(recipes.get(name)?.attributes ?? "")) ?? names[0],
    get(wanted, start) {
      const name = recipes.has(wanted) ? wanted : aliases.get(wanted) ?? wanted;
      const [module = "", ...rest] = name.split("::");
      const recipe = recipes.get(name);
      if (!recipe) return modules.has(module) ? inModule(module, rest, start) : undefined;
      const own = /working-directory[(:] ?["']([^"']*)/.exec(recipe.attributes)?.[1];
      const where = recipe.attributes.includes("no-cd") ? start : resolve(folder, workingFolder ?? "", own ?? "");
      return taskOf(
        { runner: "just", name, file: recipe.file, folder: where },
        needing("just", recipe.dependencies, folder),
        bodySteps(recipe),
        { incomplete },
      );
    },
  };
}
