// What installing needs to know of a host. No hook loads any of this.
import type { HostName } from "../hosts.ts";
import type { Places } from "../places.ts";
import type { HookCommand } from "./commands.ts";
import type { ScopedSettings, SettingsScope } from "./file.ts";
import type { Diagnosis } from "./diagnosis.ts";
import type { Form } from "./form.ts";

export interface Registration {
  event: string;
  /** The hooks that one process runs, in order: `kasidit hook NAME...`. */
  hooks: string[];
  matcher?: string;
  /** The host starts the hook only for the calls that this permission rule matches. */
  filter?: string;
  /** What goes without it. Release 1.0 did not register such an entry, and all else works where it is missing. */
  enables?: string;
}

/** What the entries of one settings file are to run. */
export interface InstallTarget {
  executable: string;
  scope: SettingsScope;
  places: Places;
  statusLine?: boolean;
}

/** How a host's settings hold hooks: `hooks.EVENT[group].hooks[index]` in all of them. */
export interface HookFormat {
  registrations: Registration[];
  command(target: InstallTarget, registration: Registration): HookCommand;
  /** In the host's own unit. */
  timeout(registration: Registration): number;
  /** The script that an entry runs, if it is one of the earlier Python plugin's. */
  pythonScript?(entry: unknown, places: Places): string | undefined;
  /** Whether the host knows an approved hook by its position, so that other tools' groups must not move up. */
  approvesByPosition?: boolean;
}

/** The settings that apply in one folder, from the weakest scope to the strongest. */
export interface SettingsSurvey {
  places: Places;
  files: ScopedSettings[];
  /** Those of `files` that have Kasidit's hooks. */
  installed: ScopedSettings[];
  executable: string;
}

/** Kasidit as a plugin, which the host installs and removes. */
export interface Plugin {
  id: string;
  /** Undefined where the settings enable the plugin, but the user has yet to get it. */
  command?: (hooks: string[]) => HookCommand;
  /** What the user does to get it whole, and to be rid of it. */
  repair: string;
  removal: string;
}

export interface Setup extends HookFormat {
  /** As `--host` takes it. */
  name: HostName;
  title: string;
  /** The flags that choose this host on Kasidit's command line. */
  flags: string[];
  client: { program: string; oldest: string; update: string };
  scopes: readonly SettingsScope[];
  /** The host's config folder, which holds the receipt. */
  folder(places: Places): string;
  settingsPath(places: Places, scope: SettingsScope): string;
  withKasidit(content: string | undefined, target: InstallTarget): string;
  /** `original` is the file from before the install, whose empty lists stay. */
  withoutKasidit(content: string, original?: string): string;
  /** Why `--statusline` cannot be honoured, if so. */
  refuseStatusLine(survey: SettingsSurvey, scope: SettingsScope): string | undefined;
  form(places: Places): Form;
  /** The folders that the form's files may be in. */
  formFolders(places: Places): string[];
  /** What a sample of the event holds beyond the fields that all hosts have. */
  sampleFields(event: string): object;
  /** What keeps registered hooks from running, or runs something beside them. */
  obstacles(survey: SettingsSurvey): Diagnosis[];
  /** The plugin, if it is enabled here. */
  plugin?(survey: SettingsSurvey): Plugin | undefined;
  /** For a host that runs only the hooks that its user approved. */
  checkApproval?(survey: SettingsSurvey): Diagnosis[];
  /** The last lines of an install. */
  nextSteps(survey: SettingsSurvey, isApproved: boolean): string;
}

export function installCommand({ flags }: Setup, scope: SettingsScope): string {
  return `run \`${["kasidit install", ...flags, ...scope === "user" ? [] : ["--scope", scope]].join(" ")}\``;
}

export function uninstallCommand({ flags }: Setup, scope: SettingsScope): string {
  return `\`${["kasidit uninstall", ...flags, "--scope", scope].join(" ")}\``;
}
