// Why Claude Code would not run a hook that is registered.
import { join } from "pathe";
import { listFolder, MEGABYTE, readText } from "../../../store/files.ts";
import { type JsonObject, parseObject } from "../../../store/json.ts";
import { type SettingsFile, splitMark } from "../../setup/file.ts";

const MANAGED_FOLDERS: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  windows: "C:/Program Files/ClaudeCode",
};

/** A setting that turns hooks off, and the file that holds it. */
export interface Block {
  key: string;
  path: string;
}

/** Claude Code skips the whole of a file that has a comment or a trailing comma. */
export function isLoaded({ content }: SettingsFile): boolean {
  return parseObject(splitMark(content).text) !== undefined;
}

/** `files` run from the weakest scope to the strongest. */
export function blockBySettings(files: SettingsFile[]): Block | undefined {
  const strongest = files.findLast((file) => isLoaded(file) && file.values.disableAllHooks !== undefined);
  return strongest?.values.disableAllHooks === true ? { key: "disableAllHooks", path: strongest.path } : undefined;
}

/** Reads an administrator's files. Policy from the Windows registry or a macOS profile is not seen. */
export function blockByPolicy(folder = MANAGED_FOLDERS[Deno.build.os] ?? "/etc/claude-code"): Block | undefined {
  const dropIns = listFolder(join(folder, "managed-settings.d")).filter(({ name }) => name.endsWith(".json"));
  const files = ["managed-settings.json", ...dropIns.map(({ name }) => `managed-settings.d/${name}`)].map((name) => {
    const path = join(folder, name);
    return { path, values: parseObject(readText(path, MEGABYTE) ?? "") ?? ({} as JsonObject) };
  });
  for (const key of ["disableAllHooks", "allowManagedHooksOnly", "strictPluginOnlyCustomization"]) {
    const file = files.findLast(({ values }) => values[key] !== undefined);
    if (file && [file.values[key]].flat().some((value) => value === true || value === "hooks")) {
      return { key, path: file.path };
    }
  }
}
