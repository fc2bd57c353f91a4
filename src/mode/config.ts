import { join } from "pathe";
import type { Places } from "../host/places.ts";
import { messageOf } from "../store/errors.ts";
import { MEGABYTE, readText } from "../store/files.ts";
import { isObject, type JsonObject, lowerKeys, stringOf } from "../store/json.ts";
import { configHolder, notesPath } from "../store/project.ts";
import { clip } from "../store/text.ts";
import { type Level, LEVELS, parseLevel } from "./levels.ts";

export const CONFIG_VERSION = "0.10.0";
export const MAX_CONFIG_BYTES = MEGABYTE;
export const CHECK_KINDS: ProjectCheckKind[] = ["test", "lint", "types", "build"];

export type ConfigScope = "project" | "global";
export type ProjectCheckKind = "test" | "lint" | "types" | "build";
export type OwnChecks = Partial<Record<ProjectCheckKind, string[]>>;

export interface Config {
  mode?: Level;
  prompt_log?: boolean;
  verify?: boolean;
  update_check?: boolean;
  checks?: OwnChecks;
  /** Where these two are absent, the level decides. */
  send_back?: boolean;
  commit_gate?: boolean;
}

/** What was understood of one config file, and a message for each part that was not. */
export interface ConfigLayer {
  config: Config;
  problems: string[];
}

type FieldReader<T> = { read: (value: unknown) => T | undefined; expected: string };

const SWITCH: FieldReader<boolean> = {
  read: (value) => [true, false].find((state) => state === value || String(state) === stringOf(value)?.toLowerCase()),
  expected: "true or false",
};

const FIELDS: { [Name in keyof Config]-?: FieldReader<Config[Name]> } = {
  mode: { read: parseLevel, expected: LEVELS.join(", ") },
  prompt_log: SWITCH,
  verify: SWITCH,
  update_check: SWITCH,
  send_back: SWITCH,
  commit_gate: SWITCH,
  checks: { read: readChecks, expected: `lists of commands under ${CHECK_KINDS.join(", ")}` },
};

export function configPath(places: Places, scope: ConfigScope): string {
  return scope === "project"
    ? notesPath(configHolder(places.project), "config.json")
    : join(places.center, "config.json");
}

/** Never throws: a file that cannot be read is a layer that sets nothing. */
export async function readConfig(places: Places, scope: ConfigScope): Promise<ConfigLayer> {
  try {
    const path = configPath(places, scope);
    const text = readText(path, MAX_CONFIG_BYTES);
    if (text === undefined) return { config: {}, problems: [] };
    const { parseJsonc } = await import("../store/jsonc.ts");
    return interpretConfig(parseJsonc(text, path), path);
  } catch (error) {
    return { config: {}, problems: [`${messageOf(error)}. The file is skipped.`] };
  }
}

export function interpretConfig(written: JsonObject, file: string): ConfigLayer {
  const fields = lowerKeys(written);
  const config: JsonObject = {};
  const problems: string[] = [];
  const quote = (value: unknown): string => clip(JSON.stringify(value), 60);
  if ((fields.version ?? CONFIG_VERSION) !== CONFIG_VERSION) {
    problems.push(
      `"${file}" has version ${quote(fields.version)}, not "${CONFIG_VERSION}". ` +
        "It is read as far as it is understood; run /kasi-init to review it.",
    );
  }
  for (const [name, { read, expected }] of Object.entries(FIELDS)) {
    if (fields[name] === undefined || fields[name] === null) continue;
    const value = read(fields[name]);
    if (value !== undefined) config[name] = value;
    else problems.push(`"${file}": unknown ${name} ${quote(fields[name])} is skipped (expected ${expected}).`);
  }
  return { config, problems };
}

function readChecks(value: unknown): OwnChecks | undefined {
  if (!isObject(value)) return undefined;
  const entries = Object.entries(lowerKeys(value)).map(([kind, commands]) => [kind, [commands].flat()] as const);
  const understood = entries.every(([kind, commands]) =>
    CHECK_KINDS.some((known) => known === kind) && commands.every((command) => typeof command === "string")
  );
  return understood ? Object.fromEntries(entries) : undefined;
}

/** Not so a commit or a push, of which the verifier also keeps track. */
export function isProjectCheck(kind: string): kind is ProjectCheckKind {
  return CHECK_KINDS.some((each) => each === kind);
}
