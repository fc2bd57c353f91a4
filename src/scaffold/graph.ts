import type { FileObserver } from "../store/observer.ts";
import type { Alias } from "./aliases.ts";
import { isTest } from "./languages.ts";
import { resolverFor } from "./resolve.ts";
import { folderOf, type SourceFile } from "./source.ts";

/** For each file, the project's files and folders that it imports. */
export type Graph = Map<string, string[]>;

export function importGraph(
  sources: SourceFile[],
  aliases: Alias[],
  mains: Map<string, string>,
  observer: FileObserver,
): Graph {
  const graph: Graph = new Map();
  for (const [stack, group] of Map.groupBy(sources, (source) => source.stack)) {
    if (!stack) continue;
    const resolve = resolverFor(stack, group, aliases, mains);
    for (const { path, imports } of group) {
      observer.progress(`following imports: ${graph.size} of ${sources.length}`);
      const targets = new Set(imports.flatMap((name) => resolve(name, path) ?? []));
      graph.set(path, [...targets].filter((target) => target !== path && target !== folderOf(path)));
    }
  }
  return graph;
}

/** For each file or folder, the files that import it. By default tests are left out: they import everything. */
export function importersOf(graph: Graph, counts = (path: string): boolean => !isTest(path)): Graph {
  const importers: Graph = new Map();
  for (const [path, targets] of graph) {
    for (const target of counts(path) ? targets : []) {
      if (!importers.has(target)) importers.set(target, []);
      importers.get(target)!.push(path);
    }
  }
  return importers;
}
