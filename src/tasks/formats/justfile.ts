import { dirname, resolve } from "pathe";
import { MAX_FILES, type TaskProject } from "../project.ts";

export interface Recipe {
  file: string;
  /** The text of the lines in brackets above it. */
  attributes: string;
  /** Each with its default, which is empty for `*rest`. */
  parameters: Map<string, string | undefined>;
  dependencies: string[];
  body: string[];
}

export interface Justfile {
  recipes: Map<string, Recipe>;
  aliases: Map<string, string>;
  /** Those whose value is a plain string. */
  variables: Map<string, string>;
  /** Each module's path, where one is written. */
  modules: Map<string, string | undefined>;
  workingFolder?: string;
  /** An import could not be read. */
  incomplete: boolean;
}

const HEADER_TOKEN = /"(?:[^"\\]|\\.)*"?|'[^']*'?|`[^`]*`?|[\w-]+(?:::[\w-]+)*|\S/g;
const SYSTEMS = /\b(?:windows|unix|linux|macos|\w+bsd)\b/g;
const THIS_SYSTEM = Deno.build.os === "windows" ? ["windows"] : ["unix", Deno.build.os.replace("darwin", "macos")];

export function readJustfile(project: TaskProject, top: string): Justfile {
  const [recipes, aliases, variables, modules] = [new Map(), new Map(), new Map(), new Map()];
  const justfile: Justfile = { recipes, aliases, variables, modules, incomplete: false };
  const files = new Map([[top, false]]);
  for (const [file, isOptional] of files) {
    const text = files.size > MAX_FILES ? undefined : project.text(file);
    justfile.incomplete ||= text === undefined && !isOptional;
    let [attributes, body]: [string, string[] | undefined] = ["", undefined];
    for (const line of text?.replace(/\\\n[ \t]*/g, " ").split("\n") ?? []) {
      if (/^\s|^$/.test(line)) body?.push(line.trim());
      else if (line.startsWith("[")) attributes += line;
      else if (!line.startsWith("#")) {
        const [, optional, imported] = /^import(\??) +["']([^"']*)/.exec(line) ?? [];
        if (imported) files.set(resolve(dirname(file), imported), Boolean(optional));
        body = imported || declare(justfile, line) ? undefined : addRecipe(recipes, line, file, attributes);
        attributes = "";
      }
    }
  }
  return justfile;
}

/** Whether the line is a setting, an alias, a module or a variable, which it then records. */
function declare(justfile: Justfile, line: string): boolean {
  const [, module, path] = /^mod\?? +([\w-]+)(?: +["']([^"']*)["'])? *(?:#.*)?$/.exec(line) ?? [];
  if (module) return justfile.modules.set(module, path), true;
  const [, keyword, name, value = ""] = /^(?:(alias|set|export) +)?([\w-]+) *:=(.*)/.exec(line) ?? [];
  if (!name) return false;
  const text = literal(/^("[^"]*"|'[^']*')\s*(?:#.*)?$/.exec(value.trim())?.[1]);
  if (keyword === "alias") justfile.aliases.set(name, value.trim());
  else if (keyword !== "set" && text !== undefined) justfile.variables.set(name, text);
  else if (name === "working-directory") justfile.workingFolder = text;
  return true;
}

/** Returns the body, for the lines that follow. */
function addRecipe(recipes: Map<string, Recipe>, line: string, file: string, attributes: string): string[] | undefined {
  const tokens: string[] = line.replace(/^@/, "").match(HEADER_TOKEN) ?? [];
  const [name = "", colon] = [tokens[0], tokens.indexOf(":")];
  const systems = attributes.replace(/"[^"]*"|'[^']*'/g, "").match(SYSTEMS);
  if (colon < 0 || !/^\w/.test(name) || systems?.every((system) => !THIS_SYSTEM.includes(system))) return undefined;
  const recipe: Recipe = { file, attributes, parameters: new Map(), dependencies: [], body: [] };
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    if (token === "#") break;
    depth += token === "(" ? 1 : token === ")" ? -1 : 0;
    if (at === 0 || !/^\w/.test(token)) continue;
    if (at > colon && (depth === 0 || (depth === 1 && before === "("))) recipe.dependencies.push(token);
    if (at < colon && depth === 0 && before !== "=") {
      recipe.parameters.set(token, tokens[at + 1] === "=" ? literal(tokens[at + 2]) : before === "*" ? "" : undefined);
    }
  }
  if (!recipes.has(name)) recipes.set(name, recipe);
  return recipe.body;
}

function literal(token: string | undefined): string | undefined {
  return token && /^["']/.test(token) ? token.slice(1, -1) : undefined;
}
