import { basename, dirname, join } from "pathe";
import { frameworkFiles } from "../framework/files.ts";
import type { Places } from "../host/places.ts";
import { type Scope, SCOPES, settingsPath } from "../host/claude/settings/file.ts";
import { isRegisteredIn } from "../host/claude/settings/entries.ts";
import { unlessDenied, unlessMissing } from "../store/errors.ts";
import { listFolder, removeIfExists } from "../store/files.ts";
import { realPath } from "../store/project.ts";
import { purgeCenter } from "./center.ts";
import { applyChange, type Change, changesAnything, missingFolders, removeEmptyFolders } from "./change.ts";
import { chooseExecutable, removeExecutable } from "./executable.ts";
import { planFramework } from "./framework.ts";
import { withInstallLock } from "./lock.ts";
import { backupPath, digest, readReceipt, type Receipt, receiptFolder, writeReceipt } from "./receipt.ts";
import { planRestore } from "./restore.ts";

export interface UninstallOptions {
  /** Undefined for all of the user's own settings: a project's shared file changes only when it is named. */
  scope?: Scope;
  purge: boolean;
}

export interface Uninstalled {
  settings: string[];
  /** Commands and agents. */
  files: string[];
  executables: string[];
  kept: { path: string; reason: string }[];
}

export function uninstall(places: Places, options: UninstallOptions): Promise<Uninstalled> {
  planSettings(places, readReceipt(places.claude), options);
  const madeForLock = missingFolders(places.claude);
  return withInstallLock(places.claude, () => {
    const receipt = readReceipt(places.claude);
    const { changes, others } = planSettings(places, receipt, options);
    // The hooks go first, so that none is left to name a missing executable.
    for (const change of changes) applyChange(change);
    const done: Uninstalled = { settings: pathsChanged(changes), files: [], executables: [], kept: [] };
    if (options.scope && others.length > 0) {
      for (const { path } of changes) forget(places, receipt, path);
      return {
        ...done,
        kept: others.map((path) => ({ path, reason: "Kasidit is installed there too, so the executable stays" })),
      };
    }
    const reason = "it is the team's; `kasidit uninstall --scope project` there removes Kasidit from it";
    done.kept.push(...others.map((path) => ({ path, reason })));
    const executables = [...new Set([...receipt.executables, chooseExecutable(places, receipt.executables)])];
    removeFramework(places, receipt, executables, done);
    const left = options.purge ? purgeCenter(places) : [];
    if (left.length > 0) done.kept.push({ path: places.center, reason: `not surely Kasidit's: ${left.join(", ")}` });
    removeExecutables(places, done.settings.length > 0 ? executables : receipt.executables, done);
    removeIfExists(receiptFolder(places.claude));
    removeEmptyFolders([...receipt.folders, ...madeForLock]);
    return done;
  });
}

/** The edits to make, and the other files that Kasidit is still registered in. Throws before anything is changed. */
function planSettings(
  places: Places,
  receipt: Receipt,
  { scope, purge }: UninstallOptions,
): { changes: Change[]; others: string[] } {
  const pathsOf = (scopes: readonly Scope[]): string[] => scopes.map((each) => settingsPath(places, each));
  const recorded = Object.keys(receipt.settings);
  const own = recorded.filter((path) => receipt.settings[path]?.scope !== "project");
  const targets = new Set(scope ? pathsOf([scope]) : [...pathsOf(["user", "local"]), ...own]);
  const others = [...new Set([...pathsOf(SCOPES), ...recorded])].filter((path) =>
    !targets.has(path) && isRegisteredIn(path)
  );
  if (purge && scope && others[0]) throw new Error(`cannot purge: Kasidit is still installed in "${others[0]}"`);
  return { changes: [...targets].map((path) => planRestore(places, path, receipt.settings[path])), others };
}

function forget({ claude }: Places, receipt: Receipt, settings: string): void {
  delete receipt.settings[settings];
  writeReceipt(claude, receipt);
  removeIfExists(backupPath(claude, settings));
  removeEmptyFolders(receipt.folders.filter((folder) => folder === dirname(settings)));
}

function removeFramework({ claude }: Places, receipt: Receipt, executables: string[], done: Uninstalled): void {
  // A file that is as this version would write it is Kasidit's even where the receipt is lost.
  const known = { ...receipt.files };
  for (const { path, text } of executables.flatMap(frameworkFiles)) known[path] = [...known[path] ?? [], digest(text)];
  const { changes } = planFramework(claude, [], known);
  for (const change of changes) applyChange(change);
  done.files = pathsChanged(changes);
  done.kept.push(...planFramework(claude, [], receipt.files).edited.map((path) => ({ path, reason: "you edited it" })));
}

function removeExecutables(places: Places, executables: string[], done: Uninstalled): void {
  for (const path of executables) {
    const info = unlessMissing(() => Deno.lstatSync(path));
    const sharer = otherConfigFolders(places).find((folder) =>
      unlessDenied(() => readReceipt(folder))?.executables.includes(path)
    );
    if (info?.isSymlink) done.kept.push({ path, reason: "it is a link that Kasidit did not make" });
    else if (sharer) done.kept.push({ path, reason: `the install in "${sharer}" uses it` });
    else if (!removeExecutable(path)) done.kept.push({ path, reason: "it is running; delete it yourself" });
    else if (info) done.executables.push(path);
  }
}

/** People with several accounts keep a config folder for each, such as `~/.claude-work`, and one executable. */
function otherConfigFolders({ home, claude }: Places): string[] {
  return [home, join(home, ".config")]
    .flatMap((parent) => (unlessDenied(() => listFolder(parent)) ?? []).map(({ name }) => join(parent, name)))
    .filter((folder) => /claude/i.test(basename(folder)) && realPath(folder) !== realPath(claude));
}

function pathsChanged(changes: Change[]): string[] {
  return changes.filter(changesAnything).map(({ path }) => path);
}
