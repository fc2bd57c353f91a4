import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { basename, dirname, join, resolve } from "pathe";
import { unlessMissing } from "../../store/errors.ts";
import { MEGABYTE, readEditable, statIfExists } from "../../store/files.ts";
import { isObject, type JsonObject, objectOf } from "../../store/json.ts";
import { parseJsonc } from "../../store/jsonc.ts";
import { realPath } from "../../store/project.ts";

const MAX_BYTES = 4 * MEGABYTE;

/** From the weakest to the strongest: a later scope overrides an earlier one. */
export const SCOPES = ["user", "project", "local"] as const;
export type SettingsScope = typeof SCOPES[number];

export interface SettingsFile {
  path: string;
  /** The file's exact content, byte-order mark included; undefined where there is no file. */
  content: string | undefined;
  values: JsonObject;
}

export interface ScopedSettings extends SettingsFile {
  scope: SettingsScope;
}

/** Throws with the file, the place and the cause where the file is not one that can be edited safely. */
export function readSettings(path: string, needed: { event: string }[] = []): SettingsFile {
  const file = readEditable(path, MAX_BYTES);
  if (!file && unlessMissing(() => Deno.lstatSync(path))) {
    throw new Error(`cannot read "${path}": it is a link to "${Deno.readLinkSync(path)}", which does not exist`);
  }
  return parseSettings(path, file && file.mark + file.text, needed);
}

export function parseSettings(
  path: string,
  content: string | undefined,
  needed: { event: string }[] = [],
): SettingsFile {
  const { text } = splitMark(content);
  const expect = (holds: boolean, keys: string[], shape: string): void => {
    if (holds) return;
    const what = keys.length > 0 ? `"${keys.join(".")}"` : "the value";
    const node = findNodeAtLocation(parseTree(text) as Node, keys);
    throw new Error(`cannot read "${path}": ${what} at ${placeOf(text, node?.offset ?? 0)} must be ${shape}`);
  };
  const start = text.search(/\S/);
  if (text[start] === "[") {
    throw new Error(`cannot read "${path}": the list at ${placeOf(text, start)} must be a JSON object`);
  }
  const values = parseJsonc(text, path);
  const { hooks = {} } = values;
  expect(isObject(hooks), ["hooks"], "an object");
  for (const { event } of needed) {
    const { [event]: groups = [] } = hooks as JsonObject;
    expect(Array.isArray(groups), ["hooks", event], "a list");
  }
  return { path, content, values };
}

/** The object under `keys`; an empty one where there is none. */
export function objectAt(value: unknown, ...keys: string[]): JsonObject {
  return keys.reduce((parent, key) => objectOf(parent[key]), objectOf(value));
}

/** Whether two paths lead to one place, which need not exist yet. */
export function isSamePlace(first: string, second: string): boolean {
  return destination(first) === destination(second);
}

function destination(path: string): string {
  if (statIfExists(path) || dirname(path) === path) return realPath(path);
  const parent = destination(dirname(path));
  const link = unlessMissing(() => Deno.readLinkSync(path));
  return link ? destination(resolve(parent, link)) : join(parent, basename(path));
}

export function splitMark(content = ""): { mark: string; text: string } {
  const mark = content.startsWith("\ufeff") ? "\ufeff" : "";
  return { mark, text: content.slice(mark.length) };
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split("\n");
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
