import { resolve } from "pathe";
import { type JsonObject, objectOf, stringOf } from "../../../store/json.ts";
import { singleQuoted } from "../../../store/text.ts";
import type { Edit, Happening } from "../../transcript/events.ts";

const REJECTED = /apply_patch verification failed: Failed to (?:find expected lines|find context '.*') in (.+?):?$/gm;

/** What a patch did to each file, given the host's `changes`. */
export function patchEvents(changes: unknown, applied: boolean, cwd: string): Happening[] {
  return Object.entries(objectOf(changes)).flatMap(([name, change]): Happening[] => {
    const path = resolve(cwd, name);
    return applied ? changeEvents(path, objectOf(change), cwd) : [{ type: "failed-edit", path }];
  });
}

/** A patch that does not fit its file leaves no trace but the error that the model is given. */
export function rejectedPatches(output: string, cwd: string): Happening[] {
  return [...output.matchAll(REJECTED)].map(([, path]) => ({ type: "failed-edit", path: resolve(cwd, path!) }));
}

function changeEvents(path: string, change: JsonObject, cwd: string): Happening[] {
  // Deleting and moving are known to the verifier as the shell commands that do them.
  const shell = (program: string, ...paths: string[]): Happening => {
    const command = [program, ...paths.map(singleQuoted)].join(" ");
    return { type: "run", command, output: "", cwd, status: "ok", byEditor: true };
  };
  if (change.type === "delete") return [{ type: "read", path }, shell("rm", path)];
  if (change.type === "add") {
    const content = stringOf(change.content) ?? "";
    return [{ type: "edit", path, removed: "", added: content, whole: true, before: "", after: content }];
  }
  const target = resolve(cwd, stringOf(change.move_path) ?? path);
  return [
    ...target === path ? [] : [shell("mv", path, target)],
    ...hunkEdits(target, stringOf(change.unified_diff) ?? ""),
  ];
}

function hunkEdits(path: string, diff: string): Edit[] {
  return diff.split(/^@@ .*\n/m).slice(1).map((hunk) => {
    const side = (sign: string): string =>
      hunk.split("\n").filter((line) => line[0] === " " || line[0] === sign).map((line) => line.slice(1)).join("\n");
    return { type: "edit", path, removed: side("-"), added: side("+"), whole: false };
  });
}
