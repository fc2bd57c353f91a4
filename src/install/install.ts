import { dirname, join } from "pathe";
import { frameworkFiles } from "../framework/files.ts";
import { DEFAULT_HOST, HOSTS } from "../host/hosts.ts";
import { type Places, variable } from "../host/places.ts";
import { entriesOf, kasiditEntries } from "../host/setup/entries.ts";
import { isSamePlace, readSettings, type SettingsScope } from "../host/setup/file.ts";
import { HINT_STAMP } from "../host/setup/portable.ts";
import { PROMPT_EVENT } from "../host/setup/samples.ts";
import type { InstallTarget, Registration, Setup } from "../host/setup/setup.ts";
import { messageOf } from "../store/errors.ts";
import { makePrivateFolder, removeIfExists, replaceFile, statIfExists } from "../store/files.ts";
import { secureCenter } from "./center.ts";
import { applyChange, type FileChange, missingFolders } from "./change.ts";
import { chooseExecutable, isInPlace, placeExecutable, runningExecutable } from "./executable.ts";
import { type FrameworkPlan, planFramework } from "./framework.ts";
import { withInstallLock } from "./lock.ts";
import { probeHook } from "./probe.ts";
import { backupPath, readReceipt, type Receipt, receiptFolder, writeReceipt } from "./receipt.ts";
import { refuseUserSettingsAsProject, surveySettings } from "./survey.ts";

/** Set in the environment of the install that `update` runs. */
export const UPDATING = "KASIDIT_UPDATING";

/** The `update` of release 1.0 shows itself only by naming both the project and the executable's folder. */
export function isUpdating({ host }: Places): boolean {
  const { projectVariable } = HOSTS[host];
  return Boolean(variable(UPDATING) || (projectVariable && variable(projectVariable) && variable("KASIDIT_BIN_DIR")));
}

export interface InstallOptions {
  setup: Setup;
  scope: SettingsScope;
  statusLine: boolean;
  /** Whether `update` asked, which must leave a project's shared file as the team has it. */
  updating: boolean;
}

export interface InstallPlan {
  executable: string;
  copies: boolean;
  framework: FrameworkPlan;
  settings: FileChange;
  /** Whether the settings as they are now are what uninstalling should bring back. */
  backsUp: boolean;
  receipt: Receipt;
  /** How many entries of the Python plugin go. */
  replaced: number;
  statusLineRefusal?: string;
}

/** Reads and decides, and writes nothing. Throws where the settings cannot be edited. */
export function planInstall(places: Places, options: InstallOptions): InstallPlan {
  const { setup, scope } = options;
  const [folder, path] = [setup.folder(places), setup.settingsPath(places, scope)];
  refuseUserSettingsAsProject(places, setup, scope, "install");
  // Each would take the other's receipt for its own, and remove its files.
  if (setup.name !== DEFAULT_HOST && isSamePlace(folder, places.base)) {
    throw new Error(
      `cannot install in "${folder}": it is the config folder of both ${setup.title} and ${HOSTS[DEFAULT_HOST].title}`,
    );
  }
  const { content } = readSettings(path, setup.registrations);
  const old = readReceipt(folder);
  const executable = chooseExecutable(places, old.executables);
  const framework = planFramework(places, setup, frameworkFiles(setup.form(places), executable), old.files);
  const earlier = kasiditEntries(content).length > 0 ? old.settings[path] : undefined;
  const scripts = entriesOf(content).flatMap(({ value }) => setup.pythonScript?.(value, places) ?? []);
  const backup = earlier ?? { existed: content !== undefined, scripts: scripts.filter(statIfExists) };
  const statusLineRefusal = options.statusLine
    ? setup.refuseStatusLine({ ...surveySettings(places, setup), executable }, scope)
    : undefined;
  const statusLine = options.statusLine && !statusLineRefusal;
  const folders = [executable, path, ...framework.changes.map((change) => change.path)].map(dirname);
  const keeps = scope === "project" && options.updating && earlier !== undefined;
  const after = keeps ? content : setup.withKasidit(content, { executable, scope, places, statusLine });
  return {
    executable,
    copies: !isInPlace(runningExecutable(), executable),
    framework,
    settings: { path, before: content, after },
    backsUp: !earlier,
    replaced: keeps ? 0 : scripts.length,
    statusLineRefusal,
    receipt: {
      settings: { ...old.settings, [path]: { ...backup, scope, project: places.project, executable } },
      files: framework.digests,
      executables: [...old.executables.filter((other) => other !== executable), executable],
      folders: [...new Set([...old.folders, ...[...folders, places.center].flatMap(missingFolders)])],
    },
  };
}

/** Each step is atomic and the hooks come last, so whenever this stops, no entry names something that is not there. */
export function install(places: Places, options: InstallOptions): Promise<InstallPlan> {
  // Taking the lock makes folders, so refuse bad settings and see what is missing before.
  const { folders } = planInstall(places, options).receipt;
  return withInstallLock(places, () => {
    const folder = options.setup.folder(places);
    Deno.mkdirSync(folder, { recursive: true });
    makePrivateFolder(receiptFolder(folder));
    const plan = planInstall(places, options);
    const { path, before } = plan.settings;
    const backup = backupPath(folder, path);
    if (plan.backsUp && before !== undefined) replaceFile(backup, before, { mode: 0o600 });
    else if (plan.backsUp) removeIfExists(backup);
    writeReceipt(folder, { ...plan.receipt, folders: [...new Set([...plan.receipt.folders, ...folders])] });
    secureCenter(places);
    removeIfExists(join(places.home, HINT_STAMP));
    if (plan.copies) placeExecutable(runningExecutable(), plan.executable);
    for (const change of plan.framework.changes) applyChange(change, { disposable: true });
    if (readSettings(path).content !== before) {
      throw new Error(`cannot edit "${path}": another program changed it meanwhile; run the command again`);
    }
    try {
      applyChange(plan.settings);
    } catch (cause) {
      // Tools such as Nix's Home Manager keep the file read-only, and write it from a source of their own.
      const cure = "Make it writable, or add the entries that `--dry-run` shows; all else is in place.";
      throw new Error(`${messageOf(cause)}\n${cure}`, { cause });
    }
    return plan;
  });
}

/** The routing line that the registered command prints for a sample prompt. */
export async function routeSample(setup: Setup, target: InstallTarget): Promise<string> {
  const registration = setup.registrations.find(({ event }) => event === PROMPT_EVENT) as Registration;
  const { notice, failure } = await probeHook(setup, setup.command(target, registration), PROMPT_EVENT);
  if (notice) return notice;
  throw new Error(
    `"${target.executable}" is registered but does not work: ${failure}. \`kasidit uninstall\` undoes it.`,
  );
}
