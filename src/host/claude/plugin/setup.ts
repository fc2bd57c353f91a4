// What `doctor` and `install` say of plugins.
import { join } from "pathe";
import { enclosingSessionId } from "../../places.ts";
import type { HookCommand } from "../../setup/commands.ts";
import { type Diagnosis, warning } from "../../setup/diagnosis.ts";
import type { Plugin, SettingsSurvey } from "../../setup/setup.ts";
import { findPlugins, type FoundPlugin } from "./installed.ts";
import { LAUNCHER, PLUGIN, runningPlugin } from "./names.ts";

/** Kasidit's plugin, if it is enabled here. `configFolder` is Claude Code's. */
export function enabledPlugin(configFolder: string, { files }: SettingsSurvey): Plugin | undefined {
  const ours = findPlugins(configFolder, files).find(({ isEnabled, isPython }) => isEnabled && !isPython);
  // `claude --plugin-dir` loads a plugin that no settings name.
  const found = ours ?? { id: PLUGIN, scope: "user", folder: enclosingSessionId() && runningPlugin() };
  if (!ours && !found.folder) return undefined;
  const { id, folder } = found;
  const [install, uninstall] = [pluginCommand("install", found), pluginCommand("uninstall", found)];
  return {
    id,
    command: folder ? (hooks) => hookCommand(join(folder, LAUNCHER), hooks) : undefined,
    // The client learns of a project's marketplace only when a session starts there.
    repair: folder ? `run ${uninstall}, then ${install}` : `start Claude Code here once, then run ${install}`,
    removal: `run ${found.scope === "project" ? localDisabling(found) : uninstall}`,
  };
}

/** A plugin that runs beside Kasidit's hooks: the Python one, or Kasidit's own beside an install. */
export function pluginObstacles(configFolder: string, { files, installed }: SettingsSurvey): Diagnosis[] {
  const scopes = installed.map(({ scope }) => scope);
  return findPlugins(configFolder, files).filter(({ isEnabled }) => isEnabled).flatMap((plugin) => {
    const { id, isPython, folder } = plugin;
    if (isPython) {
      const message = `the Python plugin "${id}" is enabled, and adds its own rules`;
      return warning("python plugin", message, `run ${pluginCommand("disable", plugin)}`);
    }
    if (!folder || scopes.length === 0) return [];
    const message = `Kasidit is both the plugin "${id}" and installed in the ${scopes.join(" and ")} settings: ` +
      "each hook acts once, but starts twice";
    return warning("plugin", message, `to keep only one, run ${removalOfOne(plugin, scopes)}`);
  });
}

/** Leaves Kasidit running in every project where it runs now, and changes no file that a team shares. */
function removalOfOne(plugin: FoundPlugin, scopes: string[]): string {
  if (scopes.join() === "local") return "`kasidit uninstall --scope local`";
  if (plugin.scope === "user" && scopes.includes("user")) return pluginCommand("uninstall", plugin);
  return localDisabling(plugin);
}

/** Uninstalling in the project's scope would take the plugin from the whole team. */
function localDisabling({ id }: Pick<FoundPlugin, "id">): string {
  return pluginCommand("disable", { id, scope: "local" });
}

function pluginCommand(verb: string, { id, scope }: Pick<FoundPlugin, "id" | "scope">): string {
  return `\`claude plugin ${verb} ${id}${scope === "user" ? "" : ` --scope ${scope}`}\``;
}

function hookCommand(launcher: string, hooks: string[]): HookCommand {
  const args = ["hook", ...hooks];
  return Deno.build.os === "windows" ? { command: "bash", args: [launcher, ...args] } : { command: launcher, args };
}
