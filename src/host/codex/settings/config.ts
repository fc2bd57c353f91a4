// Codex's config.toml, which Kasidit reads and never writes.
import { join } from "pathe";
import { parse, TomlError } from "smol-toml";
import { MEGABYTE, readText } from "../../../store/files.ts";
import type { JsonObject } from "../../../store/json.ts";
import { folderOfHost } from "../../places.ts";

export function configPath(): string {
  return join(folderOfHost("codex"), "config.toml");
}

export function readConfig(): JsonObject {
  const path = configPath();
  try {
    return parse(readText(path, 4 * MEGABYTE) ?? "", { integersAsBigInt: "asNeeded" }) as JsonObject;
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    const problem = cause.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    throw new Error(`cannot read "${path}": ${problem} at line ${cause.line}, column ${cause.column}`, { cause });
  }
}
