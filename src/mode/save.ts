import { applyEdits, findNodeAtLocation, modify, parseTree } from "jsonc-parser";
import type { Places } from "../host/places.ts";
import { readEditable, replaceFile } from "../store/files.ts";
import { timestamp } from "../store/json.ts";
import { parseJsonc } from "../store/jsonc.ts";
import { withLock } from "../store/lock.ts";
import {
  CHECK_KINDS,
  type Config,
  CONFIG_VERSION,
  configPath,
  type ConfigScope,
  interpretConfig,
  MAX_CONFIG_BYTES,
  type OwnChecks,
} from "./config.ts";
import type { Level } from "./levels.ts";

/** Writes the mode to a config file, keeping all else in it, and returns the mode that the file set before. */
export async function saveMode(places: Places, scope: ConfigScope, mode: Level): Promise<Level | undefined> {
  return (await editConfig(places, scope, (text) => setField(text, "mode", mode))).mode;
}

/** Adds the kinds that the project's config does not name yet. */
export async function saveChecks(places: Places, checks: OwnChecks): Promise<void> {
  await editConfig(places, "project", (start, before) => {
    const field = propertyNames(start, []).findLast((name) => name.toLowerCase() === "checks");
    if (field && !before.checks) {
      throw new Error(
        `cannot add to "checks" in "${configPath(places, "project")}": it is not understood; correct it first`,
      );
    }
    if (!field) return addField(start, ["checks"], checks);
    return CHECK_KINDS.filter((kind) => checks[kind] && !before.checks?.[kind]?.[0]?.trim()).reduce((text, kind) => {
      const written = propertyNames(text, [field]).findLast((name) => name.toLowerCase() === kind);
      return addField(text, [field, written ?? kind], checks[kind]);
    }, start);
  });
}

/** Returns what the file set before. */
function editConfig(
  places: Places,
  scope: ConfigScope,
  edit: (text: string, before: Config) => string,
): Promise<Config> {
  return withLock(places.center, "config", () => {
    const path = configPath(places, scope);
    const { mark, text } = readEditable(path, MAX_CONFIG_BYTES) ?? { mark: "", text: "" };
    const before = interpretConfig(parseJsonc(text, path), path).config;
    const start = parseTree(text) ? text : `${text.trim() && `${text}\n`}{\n  "version": "${CONFIG_VERSION}"\n}\n`;
    replaceFile(path, mark + setField(edit(start, before), "last_changed", timestamp(Date.now())));
    return before;
  });
}

function propertyNames(text: string, path: string[]): string[] {
  const tree = parseTree(text);
  return (tree && findNodeAtLocation(tree, path))?.children?.map(({ children }) => String(children?.[0]?.value)) ?? [];
}

/** Sets every spelling of a top-level field, so that no duplicate can outvote the new value. */
function setField(text: string, name: string, value: string): string {
  const properties = parseTree(text)?.children ?? [];
  const edits = properties.flatMap(({ children: [key, old] = [] }) =>
    old && key?.value.toLowerCase() === name ? [{ ...old, content: JSON.stringify(value) }] : []
  );
  return edits.length > 0 ? applyEdits(text, edits) : addField(text, [name], value);
}

function addField(text: string, path: string[], value: unknown): string {
  // Appending would part the last field from a comment at the end of its line.
  const getInsertionIndex = (names: string[]): number => (text.includes("/") ? 0 : names.length);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent[0] === " " ? indent.length : 4 };
  return applyEdits(text, modify(text, path, value, { formattingOptions, getInsertionIndex }));
}
