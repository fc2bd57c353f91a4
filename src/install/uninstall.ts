import { basename, dirname, join, resolve } from "pathe";
import { frameworkFiles } from "../framework/files.ts";
import type { Places } from "../host/places.ts";
import { isRegisteredIn } from "../host/setup/entries.ts";
import type { SettingsScope } from "../host/setup/file.ts";
import { type Setup, uninstallCommand } from "../host/setup/setup.ts";
import { unlessDenied, unlessMissing } from "../store/errors.ts";
import { listFolder, removeIfExists } from "../store/files.ts";
import { isInside, realPath } from "../store/project.ts";
import { purgeCenter } from "./center.ts";
import { applyChange, changesAnything, type FileChange, removeEmptyFolders } from "./change.ts";
import { chooseExecutable, removeExecutable } from "./executable.ts";
import { planFramework } from "./framework.ts";
import { withInstallLock } from "./lock.ts";
import { backupPath, digest, readReceipt, type Receipt, receiptFolder, writeReceipt } from "./receipt.ts";
import { planRestore } from "./restore.ts";
import { isInUse, pluginOf, refuseUserSettingsAsProject } from "./survey.ts";

export interface UninstallOptions {
  /** The hosts to take Kasidit out of. */
  setups: Setup[];
  /** Every host there is. */
  all: Setup[];
  /** Undefined for all of the user's own settings: a project's shared file changes only when it is named. */
  scope?: SettingsScope;
  purge: boolean;
}

export interface Uninstalled {
  settings: string[];
  /** Commands and agents. */
  files: string[];
  executables: string[];
  kept: { path: string; reason: string }[];
}

interface HostPlan {
  setup: Setup;
  folder: string;
  receipt: Receipt;
  changes: FileChange[];
  /** The other settings files that Kasidit is registered in. */
  others: string[];
  /** False where another scope still needs the commands, the agents and the executable. */
  whole: boolean;
}

/** The receipt of an install that stays. */
interface Neighbour {
  folder: string;
  receipt: Receipt;
}

export function uninstall(places: Places, options: UninstallOptions): Promise<Uninstalled> {
  // Taking the lock makes folders, so refuse bad settings before.
  planUninstall(places, options);
  return withInstallLock(places, (tidy) => {
    const plans = planUninstall(places, options);
    const changes = plans.flatMap((plan) => plan.changes);
    // The hooks go first, so that none is left to name a missing executable.
    for (const change of changes) applyChange(change);
    const done: Uninstalled = { settings: pathsChanged(changes), files: [], executables: [], kept: [] };
    for (const plan of plans) {
      done.kept.push(...plan.others.map((path) => ({ path, reason: whyKept(plan) })));
      if (!plan.whole) forgetSettings(plan);
    }
    const leaving = plans.filter(({ whole }) => whole);
    const neighbours = findNeighbours(places, options.all, leaving);
    const recorded = leaving.flatMap(({ receipt }) => receipt.executables);
    const executables = [...new Set([...recorded, chooseExecutable(places, recorded)])];
    for (const plan of leaving) removeFramework(places, plan, executables, neighbours, done);
    const left = options.purge ? purgeCenter(places) : [];
    if (left.length > 0) done.kept.push({ path: places.center, reason: `not surely Kasidit's: ${left.join(", ")}` });
    const hadHooks = leaving.some((plan) => plan.changes.some(changesAnything));
    removeExecutables(hadHooks ? executables : [...new Set(recorded)], neighbours, done);
    const heir = neighbours.find(({ folder }) => options.all.some((setup) => setup.folder(places) === folder));
    const made = leaving.flatMap(({ receipt }) => receipt.folders);
    if (heir && made.length > 0) {
      passOnFolders(
        made.filter((folder) => [places.center, ...executables].some((path) => isInside(folder, path))),
        heir,
      );
    }
    for (const { folder } of leaving) removeIfExists(receiptFolder(folder));
    tidy();
    removeEmptyFolders(made.filter((folder) => !heir || !isInside(folder, places.center)));
    return done;
  });
}

/** Throws before anything is changed. */
function planUninstall(places: Places, { setups, all, scope, purge }: UninstallOptions): HostPlan[] {
  const plans = setups.map((setup) => planHost(places, setup, scope));
  if (!purge) return plans;
  const stays = (setup: Setup): unknown =>
    setups.includes(setup) ? scope && pluginOf(places, setup) : isInUse(places, setup) || pluginOf(places, setup);
  const staying = plans.find(({ whole }) => !whole)?.others[0] ?? all.find(stays)?.folder(places);
  if (staying) throw new Error(`cannot purge: Kasidit is still installed in "${staying}"`);
  return plans;
}

function planHost(places: Places, setup: Setup, scope: SettingsScope | undefined): HostPlan {
  refuseUserSettingsAsProject(places, setup, scope, "uninstall");
  const folder = setup.folder(places);
  const receipt = readReceipt(folder);
  const pathsOf = (wanted: (each: SettingsScope) => boolean): string[] =>
    setup.scopes.filter(wanted).map((each) => setup.settingsPath(places, each));
  const recorded = Object.keys(receipt.settings);
  const own = recorded.filter((path) => receipt.settings[path]?.scope !== "project");
  const targets = new Set(
    scope ? pathsOf((each) => each === scope) : [...pathsOf((each) => each !== "project"), ...own],
  );
  const others = [...new Set([...pathsOf(() => true), ...recorded])].filter((path) =>
    !targets.has(path) && isRegisteredIn(path)
  );
  const changes = [...targets].map((path) => planRestore(places, setup, path, receipt.settings[path]));
  return { setup, folder, receipt, changes, others, whole: !scope || others.length === 0 };
}

function whyKept({ setup, whole }: HostPlan): string {
  if (!whole) return "Kasidit is installed there too, so the executable stays";
  return `it is the team's; ${uninstallCommand(setup, "project")} there removes Kasidit from it`;
}

function forgetSettings({ folder, receipt, changes }: HostPlan): void {
  for (const { path } of changes.filter(({ path }) => receipt.settings[path])) {
    delete receipt.settings[path];
    writeReceipt(folder, receipt);
    removeIfExists(backupPath(folder, path));
    removeEmptyFolders(receipt.folders.filter((made) => made === dirname(path)));
  }
}

/** The other hosts' installs, and those of people with a config folder for each account, such as `~/.HOST-work`. */
function findNeighbours(places: Places, all: Setup[], leaving: HostPlan[]): Neighbour[] {
  const alike = [places.home, join(places.home, ".config")]
    .flatMap((parent) => (unlessDenied(() => listFolder(parent)) ?? []).map(({ name }) => join(parent, name)))
    .filter((folder) => all.some(({ name }) => basename(folder).toLowerCase().includes(name)));
  return [...new Set([...all.map((setup) => setup.folder(places)), ...alike])].flatMap((folder) => {
    const receipt = unlessDenied(() => readReceipt(folder));
    const stays = receipt?.executables.length && !leaving.some((plan) => realPath(plan.folder) === realPath(folder));
    return stays ? { folder, receipt } : [];
  });
}

function removeFramework(
  places: Places,
  { setup, receipt }: HostPlan,
  executables: string[],
  neighbours: Neighbour[],
  done: Uninstalled,
): void {
  // A file that is as this version would write it is Kasidit's even where the receipt is lost.
  const known = { ...receipt.files };
  for (const { path, text } of executables.flatMap((executable) => frameworkFiles(setup.form(places), executable))) {
    known[path] = [...known[path] ?? [], digest(text)];
  }
  const shared = neighbours.flatMap(({ folder, receipt }) =>
    Object.keys(receipt.files).map((name) => resolve(folder, name))
  );
  const changes = planFramework(places, setup, [], known).changes.filter(({ path }) => !shared.includes(path));
  for (const change of changes) applyChange(change);
  done.files.push(...pathsChanged(changes));
  const { edited } = planFramework(places, setup, [], receipt.files);
  done.kept.push(...edited.map((path) => ({ path, reason: "you edited it" })));
}

function removeExecutables(executables: string[], neighbours: Neighbour[], done: Uninstalled): void {
  for (const path of executables) {
    const info = unlessMissing(() => Deno.lstatSync(path));
    const sharer = neighbours.find(({ receipt }) => receipt.executables.includes(path));
    if (info?.isSymlink) done.kept.push({ path, reason: "it is a link that Kasidit did not make" });
    else if (sharer) done.kept.push({ path, reason: `the install in "${sharer.folder}" uses it` });
    else if (!removeExecutable(path)) done.kept.push({ path, reason: "it is running; delete it yourself" });
    else if (info) done.executables.push(path);
  }
}

/** The folders made for the center and the executable go with the last host's install, whichever made them. */
function passOnFolders(folders: string[], { folder, receipt }: Neighbour): void {
  writeReceipt(folder, { ...receipt, folders: [...new Set([...receipt.folders, ...folders])] });
}

function pathsChanged(changes: FileChange[]): string[] {
  return changes.filter(changesAnything).map(({ path }) => path);
}
