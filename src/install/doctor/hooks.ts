import { resolve } from "pathe";
import { frameworkFiles } from "../../framework/files.ts";
import { commandOf, isPortable, programOf } from "../../host/setup/commands.ts";
import { kasiditEntries, serves } from "../../host/setup/entries.ts";
import type { ScopedSettings } from "../../host/setup/file.ts";
import { type Diagnosis, fault, ok, warning } from "../../host/setup/diagnosis.ts";
import { PROMPT_EVENT } from "../../host/setup/samples.ts";
import {
  installCommand,
  type Plugin,
  type Registration,
  type SettingsSurvey,
  type Setup,
} from "../../host/setup/setup.ts";
import { statIfExists } from "../../store/files.ts";
import { count } from "../../store/text.ts";
import { changesAnything } from "../change.ts";
import { chooseExecutable } from "../executable.ts";
import { planFramework } from "../framework.ts";
import { probeHook } from "../probe.ts";
import { readReceipt } from "../receipt.ts";
import { findOnPath } from "./programs.ts";

export async function checkHooks(setup: Setup, survey: SettingsSurvey): Promise<Diagnosis[]> {
  const { installed } = survey;
  const plugin = setup.plugin?.(survey);
  if (plugin && !installed[0]) return [await checkPlugin(setup, plugin)];
  if (!installed[0]) {
    return [fault("hooks", "no settings file that applies here has the hooks", installCommand(setup, "user"))];
  }
  if (installed[0].scope === "project" && !statIfExists(survey.executable) && !findOnPath("kasidit")) {
    const message = `"${installed[0].path}" has the hooks, but the executable that they run is not installed`;
    return [fault("hooks", message, installCommand(setup, "project"))];
  }
  const findings: Diagnosis[] = [];
  for (const file of installed) findings.push(...await checkEntries(setup, survey, file));
  return [...findings, ...checkFramework(setup, survey, installCommand(setup, installed[0].scope))];
}

/** The plugin may be of another version than this executable, so only what every version has is tried. */
async function checkPlugin(setup: Setup, { id, command, repair }: Plugin): Promise<Diagnosis> {
  if (!command) return fault("plugin", `the settings enable "${id}", but you have not installed it`, repair);
  const { failure } = await probeHook(setup, command(["route"]), PROMPT_EVENT);
  if (failure) return fault("plugin", `the executable of "${id}" is missing or does not work: ${failure}`, repair);
  return ok("plugin", `"${id}" is enabled, and routed a sample prompt`);
}

async function checkEntries(
  setup: Setup,
  { places }: SettingsSurvey,
  { path, content, scope }: ScopedSettings,
): Promise<Diagnosis[]> {
  const { executables } = readReceipt(setup.folder(places));
  const trusted = [...executables, chooseExecutable(places, executables)];
  const cure = installCommand(setup, scope);
  const entries = kasiditEntries(content);
  const problems = new Set<string>();
  const missing: Registration[] = [];
  for (const registration of setup.registrations) {
    const { event } = registration;
    const command = commandOf(entries.find((entry) => serves(entry, registration))?.value);
    if (!command) missing.push(registration);
    // A project's files may come from a clone, and asking for a check-up must not run what a stranger wrote there.
    else if (scope !== "user" && !isPortable(command) && !(command.args && trusted.includes(command.command))) {
      problems.add(`"${path}" names "${command.command}", which you did not install; it was not tried`);
    } else {
      const { failure } = await probeHook(setup, command, event);
      if (failure) problems.add(`"${programOf(command)}" in "${path}" does not work: ${failure}`);
    }
  }
  const needed = missing.filter(({ enables }) => !enables).map(({ event }) => event);
  if (needed.length > 0) problems.add(`"${path}" lacks the entry for ${needed.join(", ")}`);
  const findings = [...problems].map((message) => fault("hooks", message, cure));
  for (const { event, enables } of missing.filter(({ enables }) => enables)) {
    findings.push(warning("hooks", `"${path}" lacks the ${event} entry for ${enables}`, cure));
  }
  const spare = entries.length - (setup.registrations.length - missing.length);
  if (spare > 0) findings.push(warning("hooks", `"${path}" has ${count(spare, "spare hook")}`, cure));
  return findings.length > 0 ? findings : [ok("hooks", `all ${entries.length} in "${path}" ran`)];
}

function checkFramework(setup: Setup, { places, executable }: SettingsSurvey, cure: string): Diagnosis[] {
  const wanted = frameworkFiles(setup.form(places), executable);
  const written = readReceipt(setup.folder(places)).files;
  const { changes, edited, foreign } = planFramework(places, setup, wanted, written);
  const due = changes.filter(changesAnything);
  // What an earlier release installed still works without the files that came later.
  const writtenPaths = Object.keys(written).map((name) => resolve(setup.folder(places), name));
  const isLater = (path: string): boolean => writtenPaths.length > 0 && !writtenPaths.includes(path);
  const missing = due.filter(({ before, path }) => before === undefined && !isLater(path));
  const findings = foreign.map((path) =>
    warning("commands", `"${path}" is your own, and stands in for Kasidit's`, `to get Kasidit's, rename it and ${cure}`)
  );
  if (missing[0]) {
    findings.push(fault("commands", `${count(missing.length, "file")} missing, such as "${missing[0].path}"`, cure));
  } else if (due.length > 0) {
    findings.push(warning("commands", `${count(due.length, "file")} from another version`, cure));
  }
  const yours = edited.length > 0 ? `, ${edited.length} with your edits` : "";
  return findings.length > 0
    ? findings
    : [ok("commands", `${wanted.length} files of commands and agents in place${yours}`)];
}
