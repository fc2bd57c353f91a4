import type { Places } from "../../host/places.ts";
import { readSettings, type Scope, SCOPES, type Settings, settingsPath } from "../../host/claude/settings/file.ts";
import { pythonScripts } from "../../host/claude/settings/edit.ts";
import { kasiditEntries } from "../../host/claude/settings/entries.ts";
import { blockByPolicy, blockBySettings, isLoaded } from "../../host/claude/settings/policy.ts";
import { pythonPlugins } from "../../host/claude/settings/python.ts";
import { messageOf } from "../../store/errors.ts";
import { realPath } from "../../store/project.ts";
import { count } from "../../store/text.ts";
import { fault, type Finding, warning } from "./finding.ts";

export interface ScopedSettings extends Settings {
  scope: Scope;
}

export function installCommand(scope: Scope): string {
  return `run \`kasidit install${scope === "user" ? "" : ` --scope ${scope}`}\``;
}

/** The settings files that apply here, from the weakest to the strongest, and a fault for each that is broken. */
export function surveySettings(places: Places): { files: ScopedSettings[]; broken: Finding[] } {
  const [files, broken, seen] = [[] as ScopedSettings[], [] as Finding[], new Set<string>()];
  for (const scope of SCOPES) {
    const path = settingsPath(places, scope);
    if (seen.has(realPath(path))) continue;
    seen.add(realPath(path));
    try {
      files.push({ ...readSettings(path), scope });
    } catch (error) {
      broken.push(
        fault("settings", messageOf(error), "correct the file or its permissions; Claude Code skips it as it is"),
      );
    }
  }
  return { files, broken };
}

/** What keeps registered hooks from running, or runs something beside them. */
export function checkSettings(places: Places, files: ScopedSettings[]): Finding[] {
  const installed = files.filter(({ content }) => kasiditEntries(content).length > 0);
  return [...blocks(files, installed), ...doubleInstall(installed), ...pythonPlugin(places, files)];
}

function blocks(files: Settings[], installed: Settings[]): Finding[] {
  const findings = installed.filter((file) => !isLoaded(file)).map(({ path }) =>
    fault("settings", `"${path}" has comments or a trailing comma, so Claude Code runs no hook from it`, "remove them")
  );
  const [own, policy] = [blockBySettings(files), blockByPolicy()];
  if (own) findings.push(fault("settings", `"${own.key}" in "${own.path}" turns every hook off`, "remove that line"));
  if (policy) {
    const message = `"${policy.key}" in "${policy.path}" turns your hooks off`;
    findings.push(fault("settings", message, "ask your administrator to allow them"));
  }
  return findings;
}

function doubleInstall(installed: ScopedSettings[]): Finding[] {
  if (installed.length < 2) return [];
  const scopes = installed.map(({ scope }) => scope);
  return [warning(
    "scopes",
    `installed in the ${scopes.join(" and ")} settings: each hook acts once, but starts ${scopes.length} times`,
    "to keep only one, run `kasidit uninstall --scope` with the other",
  )];
}

function pythonPlugin(places: Places, files: ScopedSettings[]): Finding[] {
  const entries = files.flatMap(({ path, content, scope }) => {
    const { length } = pythonScripts(content, places);
    const message = `"${path}" still runs ${count(length, "hook")} of the Python plugin`;
    return length > 0 ? fault("python plugin", message, installCommand(scope)) : [];
  });
  const states = new Map(
    files.flatMap(({ values, scope }) => pythonPlugins(values).map(([id, on]) => [id, on && scope])),
  );
  const plugins = [...states].flatMap(([id, scope]) => {
    const cure = `run \`claude plugin disable ${id}${scope === "user" ? "" : ` --scope ${scope}`}\``;
    return scope ? warning("python plugin", `the plugin "${id}" is enabled, and adds its own rules`, cure) : [];
  });
  return [...entries, ...plugins];
}
