import { dirname } from "pathe";
import { frameworkFiles } from "../framework/files.ts";
import type { Places } from "../host/places.ts";
import { REGISTRATIONS } from "../host/claude/registration.ts";
import { readSettings, type Scope, settingsPath } from "../host/claude/settings/file.ts";
import { hookCommand, statusLineCommand } from "../host/claude/settings/commands.ts";
import { pythonScripts, withKasidit } from "../host/claude/settings/edit.ts";
import { kasiditEntries, statusLineOwner } from "../host/claude/settings/entries.ts";
import { PROMPT_EVENT } from "../host/claude/settings/samples.ts";
import { messageOf } from "../store/errors.ts";
import { removeIfExists, replaceFile, statIfExists } from "../store/files.ts";
import { realPath } from "../store/project.ts";
import { secureCenter } from "./center.ts";
import { applyChange, type Change, missingFolders } from "./change.ts";
import { surveySettings } from "./doctor/settings.ts";
import { chooseExecutable, isInPlace, placeExecutable, runningExecutable } from "./executable.ts";
import { type FrameworkPlan, planFramework } from "./framework.ts";
import { withInstallLock } from "./lock.ts";
import { probeHook } from "./probe.ts";
import { backupPath, readReceipt, type Receipt, writeReceipt } from "./receipt.ts";

/** Set in the environment of the install that `update` runs. */
export const UPDATING = "KASIDIT_UPDATING";

export interface InstallOptions {
  scope: Scope;
  statusLine: boolean;
  /** Whether `update` asked, which must leave a project's shared file as the team has it. */
  updating: boolean;
}

export interface InstallPlan {
  executable: string;
  copies: boolean;
  framework: FrameworkPlan;
  settings: Change;
  /** Whether the settings as they are now are what uninstalling should bring back. */
  backsUp: boolean;
  receipt: Receipt;
  /** How many entries of the Python plugin go. */
  replaced: number;
  statusLineRefusal?: string;
}

/** Reads and decides, and writes nothing. Throws where the settings cannot be edited. */
export function planInstall(places: Places, options: InstallOptions): InstallPlan {
  const { scope } = options;
  const path = settingsPath(places, scope);
  if (scope === "project" && realPath(dirname(path)) === realPath(places.claude)) {
    throw new Error(`cannot install for the project "${places.project}": its settings are your user settings`);
  }
  const { content } = readSettings(path);
  const old = readReceipt(places.claude);
  const executable = chooseExecutable(places, old.executables);
  const framework = planFramework(places.claude, frameworkFiles(executable), old.files);
  const earlier = kasiditEntries(content).length > 0 ? old.settings[path] : undefined;
  const scripts = pythonScripts(content, places);
  const backup = earlier ?? { existed: content !== undefined, scripts: scripts.filter(statIfExists) };
  const statusLineRefusal = options.statusLine ? refuseStatusLine(places, scope, executable) : undefined;
  const statusLine = options.statusLine && !statusLineRefusal;
  const folders = [executable, path, ...framework.changes.map((change) => change.path)].map(dirname);
  const keeps = scope === "project" && options.updating;
  const after = keeps ? content : withKasidit(content, { executable, scope, places, statusLine });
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
  return withInstallLock(places.claude, () => {
    const plan = planInstall(places, options);
    const { path, before } = plan.settings;
    const backup = backupPath(places.claude, path);
    if (plan.backsUp && before !== undefined) replaceFile(backup, before, { mode: 0o600 });
    else if (plan.backsUp) removeIfExists(backup);
    writeReceipt(places.claude, { ...plan.receipt, folders: [...new Set([...plan.receipt.folders, ...folders])] });
    secureCenter(places);
    if (plan.copies) placeExecutable(runningExecutable(), plan.executable);
    for (const change of plan.framework.changes) applyChange(change, { disposable: true });
    if (readSettings(path).content !== before) {
      throw new Error(`cannot edit "${path}": another program changed it meanwhile; run the command again`);
    }
    try {
      applyChange(plan.settings);
    } catch (cause) {
      // Tools such as Nix's Home Manager keep the file read-only, and write it from a source of their own.
      const cure = "Make it writable, or add the entries that `kasidit install --dry-run` shows; all else is in place.";
      throw new Error(`${messageOf(cause)}\n${cure}`, { cause });
    }
    return plan;
  });
}

/** The routing line that the registered command prints for a sample prompt. */
export async function routeSample(executable: string, scope: Scope): Promise<string> {
  const hooks = REGISTRATIONS.find(({ event }) => event === PROMPT_EVENT)?.hooks ?? [];
  const { notice, failure } = await probeHook(hookCommand(executable, scope, hooks), PROMPT_EVENT);
  if (notice) return notice;
  throw new Error(`"${executable}" is registered but does not work: ${failure}. \`kasidit uninstall\` undoes it.`);
}

/** A narrower scope would hide the user's own status line, and the project's file would hide each teammate's. */
function refuseStatusLine(places: Places, scope: Scope, executable: string): string | undefined {
  if (scope === "project") return "the project's settings are shared; use --scope user or --scope local";
  const own = surveySettings(places).files.find(({ content }) => statusLineOwner(content) === "user");
  return own && `you have your own in "${own.path}", which can call \`${statusLineCommand(executable)}\``;
}
