import { at, isObject } from "../store/json.ts";
import { singleQuoted } from "../store/text.ts";

/** The entries of the table at a path of keys; none where something else is there. */
export function tableAt(value: unknown, ...keys: string[]): Map<string, unknown> {
  const table = at(value, ...keys);
  return new Map(isObject(table) ? Object.entries(table) : []);
}

/** Most formats take one item where they take a list. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

export function stringsOf(value: unknown): string[] {
  return listOf(value).filter((item) => typeof item === "string");
}

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** A program and its arguments as a shell line. */
export function shellLine(words: string[]): string {
  return words.map((word) => /^[\w@%+=:,./-]+$/.test(word) ? word : singleQuoted(word)).join(" ");
}

/** A command that runs in another folder than its task. */
export function inFolder(folder: string | undefined, command: string): string {
  return folder && folder !== "." ? `(cd ${shellLine([folder])} && ${command})` : command;
}

/** Python's runners mark where a caller's arguments go: `{args}`, or with a default, `{posargs:tests}`. */
export function withDefaultArguments(line: string): string {
  return line.replace(/\{(?:pos)?args(?::([^{}]*))?\}/g, "$1").trim();
}
