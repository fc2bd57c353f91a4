import { createHash } from "node:crypto";
import { join } from "pathe";
import type { SettingsScope } from "../host/setup/file.ts";
import { MEGABYTE, readText, replaceFile } from "../store/files.ts";
import { isObject, parseObject } from "../store/json.ts";

/** One settings file that Kasidit is installed in. */
export interface Installation {
  scope: SettingsScope;
  project: string;
  executable: string;
  /** Whether the file existed before, and so has a backup. */
  existed: boolean;
  /** The Python plugin's scripts that the backup's entries ran, as far as they were there. */
  scripts: string[];
}

/** What installing did, written before it is done, so that whatever a killed run leaves can still be undone. */
export interface Receipt {
  /** By the settings file's path. */
  settings: Record<string, Installation>;
  /** The digests of what Kasidit wrote to each command and agent file, by its path from the config folder. */
  files: Record<string, string[]>;
  /** The latest last. */
  executables: string[];
  /** Folders that did not exist before. */
  folders: string[];
}

/** In the host's config folder, not in the center, which users move, share and purge. */
export function receiptFolder(folder: string): string {
  return join(folder, "kasidit-install");
}

export function backupPath(folder: string, settings: string): string {
  return join(receiptFolder(folder), `settings-${digest(settings)}.backup.json`);
}

/** A receipt that is missing or damaged claims nothing, so less is removed, never more. */
export function readReceipt(folder: string): Receipt {
  const stored = parseObject(readText(receiptPath(folder), MEGABYTE) ?? "") ?? {};
  const valid = <T>(table: unknown, holds: (value: unknown) => boolean): Record<string, T> =>
    Object.fromEntries(
      Object.entries(isObject(table) ? table : {}).filter(([, value]) => holds(value)),
    ) as never;
  return {
    settings: valid(stored.settings, isInstallation),
    files: valid(stored.files, isStrings),
    executables: isStrings(stored.executables) ? stored.executables : [],
    folders: isStrings(stored.folders) ? stored.folders : [],
  };
}

export function writeReceipt(folder: string, receipt: Receipt): void {
  const text = `${JSON.stringify(receipt, null, 2)}\n`;
  if (text !== readText(receiptPath(folder), MEGABYTE)) replaceFile(receiptPath(folder), text, { mode: 0o600 });
}

/** Line endings make no difference: an editor or git may change them in a file that nobody edited. */
export function digest(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);
}

function receiptPath(folder: string): string {
  return join(receiptFolder(folder), "receipt.json");
}

function isInstallation(value: unknown): boolean {
  return isObject(value) && isStrings([value.scope, value.project, value.executable]) && isStrings(value.scripts);
}

function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
