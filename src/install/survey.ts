import { DEFAULT_HOST } from "../host/hosts.ts";
import type { Places } from "../host/places.ts";
import { kasiditEntries } from "../host/setup/entries.ts";
import { isSamePlace, readSettings, type ScopedSettings, type SettingsScope } from "../host/setup/file.ts";
import { type Diagnosis, fault } from "../host/setup/diagnosis.ts";
import type { Plugin, SettingsSurvey, Setup } from "../host/setup/setup.ts";
import { messageOf, unlessDenied } from "../store/errors.ts";
import { realPath } from "../store/project.ts";
import { chooseExecutable } from "./executable.ts";
import { readReceipt } from "./receipt.ts";

/** The host's settings files that apply here, and a fault for each that is broken. */
export function surveySettings(places: Places, setup: Setup): SettingsSurvey & { broken: Diagnosis[] } {
  const [files, broken, seen] = [[] as ScopedSettings[], [] as Diagnosis[], new Set<string>()];
  for (const scope of setup.scopes) {
    const path = setup.settingsPath(places, scope);
    try {
      if (seen.has(realPath(path))) continue;
      seen.add(realPath(path));
      files.push({ ...readSettings(path, setup.registrations), scope });
    } catch (error) {
      const cure = `correct the file or its permissions; ${setup.title} skips it as it is`;
      broken.push(fault("settings", messageOf(error), cure));
    }
  }
  const installed = files.filter(({ content }) => kasiditEntries(content).length > 0);
  const recorded = unlessDenied(() => readReceipt(setup.folder(places)))?.executables.at(-1);
  return { places, files, installed, broken, executable: recorded ?? chooseExecutable(places, []) };
}

/** Whether this user set Kasidit up for the host. A project's shared settings show only that a teammate did. */
export function isInUse(places: Places, setup: Setup): boolean {
  return Object.keys(unlessDenied(() => readReceipt(setup.folder(places)))?.settings ?? {}).length > 0 ||
    surveySettings(places, setup).installed.some(({ scope }) => scope !== "project");
}

export function pluginOf(places: Places, setup: Setup): Plugin | undefined {
  return setup.plugin?.(surveySettings(places, setup));
}

/** In the home folder, or where a project links its settings to the user's, the two scopes are one file. */
export function refuseUserSettingsAsProject(
  places: Places,
  setup: Setup,
  scope: SettingsScope | undefined,
  verb: string,
): void {
  if (scope !== "project" || !isSamePlace(setup.settingsPath(places, scope), setup.settingsPath(places, "user"))) {
    return;
  }
  throw new Error(`cannot ${verb} for the project "${places.project}": its settings are your user settings`);
}

/** The host that is named; else those in use; else the default one. */
export function chooseSetups(places: Places, all: Setup[], name: string | undefined): Setup[] {
  const chosen = all.filter((setup) => name ? setup.name === name : isInUse(places, setup) || pluginOf(places, setup));
  return chosen.length > 0 ? chosen : all.filter(({ name }) => name === DEFAULT_HOST);
}
