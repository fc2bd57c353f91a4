import type { FileObserver } from "../store/observer.ts";
import type { Stack } from "../router/kind.ts";
import { readAliases } from "./aliases.ts";
import { type Component, readComponents } from "./components.ts";
import { importersOf, importGraph } from "./graph.ts";
import { indexLines } from "./index_page.ts";
import { heaviestFirst } from "./lines.ts";
import { sameName } from "./locks.ts";
import { outlineOf } from "./outline.ts";
import { relationLines } from "./relations_page.ts";
import { prefixesOf } from "./resolve.ts";
import { folderOf, readDescription, readSources, type SourceFile } from "./source.ts";
import { projectStack } from "./stack.ts";
import { listProjectFiles } from "../store/walk.ts";

export interface ProjectSurvey {
  /** How many files were read for the index. */
  files: number;
  byFolder: boolean;
  /** The main one first. */
  stacks: Stack[];
  components: Component[];
  index: string[];
  relations: string[];
}

/** Reads the project and writes nothing. */
export function survey(project: string, observer: FileObserver): ProjectSurvey {
  const files = listProjectFiles(project, observer);
  const sources = readSources(project, files, observer);
  const components = mostImportedFirst(readComponents(project, files, observer), sources);
  const mains = new Map(components.flatMap(({ manifest, main }) => main ? [[folderOf(manifest), main]] : []));
  const graph = importGraph(sources, readAliases(project, files, components, observer), mains, observer);
  const outline = outlineOf(sources, importersOf(graph));

  const main = projectStack(project) ?? commonestStack(sources);
  return {
    files: sources.length,
    byFolder: outline.folders.size > 0,
    stacks: [...new Set([main ?? [], components.map(({ stack }) => stack)].flat())],
    components,
    index: indexLines(outline, components, (path) => readDescription(project, path, observer)),
    relations: relationLines(outline, graph),
  };
}

/** Lists of packages get cut short, so those that the code leans on must come first. */
function mostImportedFirst(components: Component[], sources: SourceFile[]): Component[] {
  const uses = new Map<string, number>();
  for (const { imports } of sources) {
    for (const name of imports.filter((name) => !name.startsWith(".")).map(sameName).flatMap(prefixesOf)) {
      uses.set(name, (uses.get(name) ?? 0) + 1);
    }
  }
  return components.map((component) => ({
    ...component,
    packages: heaviestFirst(component.packages, ({ name }) => uses.get(sameName(name)) ?? 0),
  }));
}

function commonestStack(sources: SourceFile[]): Stack | undefined {
  const byStack = Map.groupBy(sources.filter(({ stack }) => stack), ({ stack }) => stack);
  return heaviestFirst(byStack, ([, group]) => group.length)[0]?.[0];
}
