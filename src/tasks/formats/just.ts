import { dirname, resolve } from "pathe";
import { MAX_FILES, type Project } from "../project.ts";
import { scriptSteps } from "../script.ts";
import { needing, taskOf, type TaskSet } from "../task.ts";

interface Recipe {
  file: string;
  parameters: string;
  dependencies: string;
  attributes: string;
  body: string[];
}

const HEADER = /^@?([A-Za-z_][\w-]*)((?:[ \t](?:"[^"]*"|'[^']*'|[^:"'])*)?):(?!=)([^#]*)/;
const PARAMETER = /([*+]?)\$?([\w-]+)(?:=("[^"]*"|'[^']*'|\S+))?/g;
const MAX_HEADER = 2000;

export function readTasks(project: Project, top: string, folder: string): TaskSet | undefined {
  if (project.text(top) === undefined) return undefined;
  const recipes = new Map<string, Recipe>();
  const aliases = new Map<string, string>();
  const values = new Map([["justfile_directory()", folder], ["just_executable()", "just"]]);
  const files = new Set([top]);
  let [incomplete, workingFolder] = [false, folder];
  for (const file of files) {
    let [body, attributes]: [string[], string] = [[], ""];
    for (const line of project.text(file)?.replace(/\\\n[ \t]*/g, " ").split("\n") ?? []) {
      if (/^(?:\s|$)/.test(line)) body.push(line);
      else if (line.startsWith("[")) attributes += line;
      else if (!line.startsWith("#")) {
        body = [];
        readStatement(line.slice(0, MAX_HEADER), { file, attributes, body });
        attributes = "";
      }
    }
  }

  function readStatement(line: string, recipe: Pick<Recipe, "file" | "attributes" | "body">): void {
    const [, optional, imported] = /^import(\?)? +["']([^"']+)/.exec(line) ?? [];
    const [, keyword, variable, value = ""] = /^(?:(alias|set|export) +)?([\w-]+) *:=(.*)/.exec(line) ?? [];
    const [, name, parameters = "", dependencies = ""] = HEADER.exec(line) ?? [];
    if (imported) {
      const path = resolve(dirname(recipe.file), imported);
      if (files.size < MAX_FILES && project.text(path) !== undefined) files.add(path);
      else incomplete ||= !optional;
    } else if (variable) {
      const text = literal(value);
      if (keyword === "alias") aliases.set(variable, value.trim());
      else if (keyword !== "set" && text !== undefined) values.set(variable, text);
      else if (variable === "working-directory") workingFolder = resolve(folder, text ?? "");
    } else if (name && isForThisSystem(recipe.attributes) && !recipes.has(name)) {
      recipes.set(name, { ...recipe, parameters, dependencies });
    }
  }

  const names = [...recipes.keys()];
  return {
    names,
    defaultName: names.find((name) => /[[ ,]default[\],]/.test(recipes.get(name)?.attributes ?? "")) ?? names[0],
    get(wanted, start) {
      const name = aliases.get(wanted) ?? wanted;
      const recipe = recipes.get(name);
      if (!recipe) return undefined;
      const scope = new Map(values);
      for (const [, variadic, parameter = "", preset] of recipe.parameters.matchAll(PARAMETER)) {
        const value = preset ? literal(preset) ?? values.get(preset) : variadic === "*" ? "" : undefined;
        scope.set(parameter, value ?? `\${${parameter}}`);
      }
      const lines = recipe.body.map((line) => line.trim()).filter(Boolean)
        .map((line) => line.replace(/\{\{ ?([\w()-]+) ?\}\}/g, (written, key) => scope.get(key) ?? written));
      const isScript = lines[0]?.startsWith("#!") || /\bscript\b/.test(recipe.attributes);
      const own = /working-directory[(:] ?["']([^"']+)/.exec(recipe.attributes)?.[1] ?? "";
      // Of `(build "x")`, only the first word is a recipe.
      const needs = recipe.dependencies.replace(/\(([\w:-]+)(?: [^()]*)?\)/g, " $1 ").match(/[\w:-]+/g) ?? [];
      return taskOf(
        {
          runner: "just",
          name,
          file: recipe.file,
          folder: /no-cd/.test(recipe.attributes) ? start : resolve(workingFolder, own),
        },
        needing("just", needs, folder),
        isScript ? scriptSteps(lines.join("\n")) : { commands: lines.map(commandOf) },
        { incomplete },
      );
    },
  };
}

/** The value of a string, of a backtick as the shell would put it, or the default of an environment variable. */
function literal(expression: string): string | undefined {
  const [, double, single, command] = /^(?:env\w*\([^,()]+, ?)?(?:"([^"]*)"|'([^']*)'|`([^`]*)`)\)?\s*(?:#.*)?$/
    .exec(expression.trim()) ?? [];
  return double ?? single ?? (command && `$(${command})`);
}

function isForThisSystem(attributes: string): boolean {
  const systems: string[] = attributes.match(/(?<=[[ ,])(?:unix|linux|macos|windows)(?=[\],])/g) ?? [];
  const own = Deno.build.os === "darwin" ? "macos" : Deno.build.os;
  return !systems.length || systems.includes(own) || (own !== "windows" && systems.includes("unix"));
}

function commandOf(line: string): string {
  const command = line.replace(/^[@-]{1,2}/, "");
  return command.startsWith("#") ? "" : /^@?-/.test(line) ? `${command} || true` : command;
}
