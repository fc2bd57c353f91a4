import { join } from "pathe";
import { at, isObject, stringOf } from "../store/json.ts";
import { parseJsonc } from "../store/jsonc.ts";
import type { FileObserver } from "../store/observer.ts";
import { type Component, parseFile } from "./components.ts";
import { isTest } from "./languages.ts";
import { folderOf } from "./source.ts";

const COMPILER_CONFIG = /(?:^|\/)[jt]sconfig(?:\.(?:base|app))?\.json$/;

/** A name that a manifest gives to a path: a Go module, a workspace package, a path in tsconfig.json. */
export interface Alias {
  name: string;
  target: string;
  /** The folder in which the name holds; everywhere when empty. */
  scope: string;
}

/** The widest scopes first. */
export function readAliases(
  project: string,
  files: string[],
  components: Component[],
  observer: FileObserver,
): Alias[] {
  const packages = components.flatMap(({ stack, name, manifest }) =>
    name ? { name, target: folderOf(manifest) + (stack === "dart" ? "lib" : ""), scope: "" } : []
  );
  const paths = files.filter((path) => COMPILER_CONFIG.test(path) && !isTest(path)).flatMap((path) => {
    const options = observer.attempt(() => parseFile(join(project, path), parseJsonc))?.compilerOptions;
    const table = at(options, "paths");
    const scope = folderOf(path);
    return Object.entries(isObject(table) ? table : {}).map(([name, targets]) => {
      const target = join(
        scope,
        stringOf(at(options, "baseUrl")) ?? "",
        (stringOf([targets].flat()[0]) ?? "").replace(/\/?\*$/, ""),
      );
      return { name: name.replace(/\/\*$/, ""), target, scope };
    });
  });
  return [...packages, ...paths].sort((a, b) => a.scope.length - b.scope.length);
}
