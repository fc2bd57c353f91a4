import type { Stack } from "../router/kind.ts";
import type { Alias } from "./aliases.ts";
import { IMPORT_SYNTAX } from "./imports.ts";
import { bareName, folderOf, foldersAbove, type SourceFile } from "./source.ts";

/** Files that stand for their folder. */
export const ENTRY_STEMS = ["index", "__init__", "mod", "lib"];
/** These import a whole package or namespace, so the target is a folder. */
const IMPORTS_FOLDERS: (Stack | undefined)[] = ["go", "dotnet"];
const MAX_STEPS = 16;

/** The project's file or folder that an import in the file `from` names; undefined for another project's code. */
type Resolver = (name: string, from: string) => string | undefined;

/** `mains` has the file that a manifest names for its folder. */
export function resolverFor(
  stack: Stack,
  sources: SourceFile[],
  aliases: Alias[],
  mains: Map<string, string>,
): Resolver {
  const { roots = [], namesMembers } = IMPORT_SYNTAX[stack] ?? {};
  const modules = new Map<string, string>();
  const declared = new Map<string, string>();
  for (const { path, declares } of sources) {
    const folder = folderOf(path);
    const target = IMPORTS_FOLDERS.includes(stack) ? folder || "./" : path;
    if (target === path) modules.set(path, path).set(folder + bareName(path), path);
    const folderName = folder.slice(0, -1);
    if ((target !== path || ENTRY_STEMS.includes(bareName(path))) && !modules.has(folderName)) {
      modules.set(folderName, target);
    }
    if (declares && !declared.has(declares)) declared.set(declares, target);
  }
  const aliasesByName = Map.groupBy(aliases, (alias) => alias.name);
  // TypeScript imports "./a.js" to mean a.ts.
  const moduleAt = (path: string): string | undefined =>
    modules.get(path) ?? modules.get(path.replace(/\.[cm]?jsx?$/, ""));
  const moduleIn = (folder: string, name: string): string | undefined => moduleAt(walkFrom(folder, name));
  for (const [folder, main] of stack === "node" ? mains : []) {
    // A main file that is built is not listed, but its source is.
    const target = moduleIn(folder, main) ?? moduleIn(folder, "") ?? moduleIn(folder, "src");
    if (target) modules.set(folder.slice(0, -1), target);
  }

  const byAlias = (name: string, from: string): string | undefined => {
    for (const prefix of prefixesOf(name)) {
      const alias = aliasesByName.get(prefix)?.findLast(({ scope }) => from.startsWith(scope));
      if (!alias) continue;
      const rest = name.slice(prefix.length + 1);
      return moduleIn(alias.target, rest) ?? moduleIn(`${alias.target}/src`, rest);
    }
    return undefined;
  };

  const byRoot = (name: string, from: string): string | undefined => {
    // In JavaScript a single word is a package, and "@/" or "~/" by custom the source root.
    if (stack === "node" && !name.includes("/")) return undefined;
    const path = name.replace(/^[@~]\/|^\$(?=lib\/)/, "");
    for (const folder of foldersAbove(from)) {
      // Inside a Python package, `import json` never means the json.py next door.
      if (modules.has(`${folder}__init__.py`)) continue;
      for (const root of roots) {
        const found = moduleAt(folder + root + path);
        if (found) return found;
      }
    }
    return undefined;
  };

  return (name, from) => {
    for (const module of namesMembers ? prefixesOf(name) : [name]) {
      if (module.startsWith(".")) {
        const found = moduleIn(folderOf(from), module);
        if (found || module.endsWith(".")) return found;
      } else {
        const found = declared.get(module) ?? byAlias(module, from) ?? byRoot(module, from);
        if (found) return found;
      }
    }
    return undefined;
  };
}

/** `join` for clean relative paths, which a large project needs hundreds of thousands of times. */
function walkFrom(folder: string, name: string): string {
  const steps: string[] = [];
  for (const step of `${folder}/${name}`.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** "a/b/c", then "a/b", then "a". */
export function prefixesOf(name: string): string[] {
  const steps = name.split("/", MAX_STEPS);
  return steps.map((_, dropped) => steps.slice(0, steps.length - dropped).join("/"));
}
