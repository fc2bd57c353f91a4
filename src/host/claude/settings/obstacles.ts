import { join } from "pathe";
import { realPath } from "../../../store/project.ts";
import { count } from "../../../store/text.ts";
import { enclosingSessionId } from "../../places.ts";
import { entriesOf, isRegisteredIn } from "../../setup/entries.ts";
import type { SettingsFile } from "../../setup/file.ts";
import { type Diagnosis, fault, warning } from "../../setup/diagnosis.ts";
import { installCommand, type SettingsSurvey, type Setup } from "../../setup/setup.ts";
import { pluginObstacles } from "../plugin/setup.ts";
import { blockByPolicy, blockBySettings, isLoaded } from "./policy.ts";
import { pythonScript } from "./python.ts";

export function obstacles(setup: Setup, survey: SettingsSurvey): Diagnosis[] {
  const { files, installed, executable } = survey;
  return [
    ...blocks(files, installed),
    ...subfolder(survey),
    ...pythonHooks(setup, survey),
    ...pluginObstacles(setup.folder(survey.places), survey),
    ...installed.length > 0 ? parenthesis(executable) : [],
  ];
}

function blocks(files: SettingsFile[], installed: SettingsFile[]): Diagnosis[] {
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

/** Claude Code reads a project's shared settings only from the folder where it starts. */
function subfolder({ places, installed }: SettingsSurvey): Diagnosis[] {
  const here = realPath(Deno.cwd());
  // Inside a session, the shell may have moved since the start.
  if (here === places.project || enclosingSessionId() || isRegisteredIn(join(here, ".claude/settings.json"))) return [];
  const strongest = installed.at(-1);
  if (!strongest || installed[0]?.scope === "user") return [];
  const problem = `starts in "${here}": it reads "${strongest.path}" only from the top`;
  const cure = `start it in "${places.project}", or run \`kasidit install\` for every folder`;
  // 2.1.358 finds the local file from a subfolder, and 2.1.163 does not.
  return strongest.scope === "local"
    ? [warning("scopes", `no hook runs when an older Claude Code ${problem}`, cure)]
    : [fault("scopes", `no hook runs when Claude Code ${problem}`, cure)];
}

/** Claude Code cannot match a permission rule that holds a closing parenthesis. */
function parenthesis(executable: string): Diagnosis[] {
  if (!executable.includes(")")) return [];
  const message = `"${executable}" holds ")", so slash commands ask before they run it`;
  return [warning("commands", message, "set KASIDIT_BIN_DIR to a plainer folder and run `kasidit install`")];
}

function pythonHooks(setup: Setup, { places, files }: SettingsSurvey): Diagnosis[] {
  return files.flatMap(({ path, content, scope }) => {
    const { length } = entriesOf(content).filter(({ value }) => pythonScript(value, places));
    const message = `"${path}" still runs ${count(length, "hook")} of the Python plugin`;
    return length > 0 ? fault("python plugin", message, installCommand(setup, scope)) : [];
  });
}
