import { DEFAULT_HOST, hostNamed } from "../host/hosts.ts";
import { displayPath, locatePlaces } from "../host/places.ts";
import { loadSetups } from "../host/setup/load.ts";
import type { Setup } from "../host/setup/setup.ts";
import { chooseSetups, pluginOf } from "../install/survey.ts";
import { uninstall } from "../install/uninstall.ts";
import { unlessDenied } from "../store/errors.ts";
import { listFolder } from "../store/files.ts";
import { count } from "../store/text.ts";
import { type CommandLine, oneOf } from "./command.ts";
import { print } from "./output.ts";

export async function run({ switches, values }: CommandLine): Promise<void> {
  const places = locatePlaces();
  const show = (path: string): string => displayPath(path, places);
  const hasData = (): boolean => unlessDenied(() => listFolder(places.center))?.length !== 0;
  const [purge, hadData] = [switches.has("purge"), hasData()];
  const all = await loadSetups();
  // A scope is one host's, as it is for `install`.
  const host = hostNamed(values.host?.toLowerCase()) ?? (values.scope ? DEFAULT_HOST : undefined);
  const setups = chooseSetups(places, all, host);
  const { scopes, title } = setups[0] as Setup;
  const scope = values.scope ? oneOf(values.scope, scopes, `scope for ${title}`) : undefined;
  const { settings, files, executables, kept } = await uninstall(places, { setups, all, scope, purge });
  const removed = [
    ...settings.map((path) => `the hooks from ${show(path)}`),
    ...(files.length > 0 ? [count(files.length, "command and agent file")] : []),
    ...executables.map(show),
    ...(purge && hadData ? [`Kasidit's data in ${show(places.center)}`] : []),
  ];
  const plugins = setups.flatMap((setup) => (!scope && pluginOf(places, setup)) || []);
  if (removed.length === 0 && plugins.length === 0) {
    const where = `${host ? ` for ${title}` : ""}${scope ? ` in the ${scope} settings` : ""}`;
    print(`Nothing to remove: Kasidit is not installed${where}.`);
  }
  for (const what of removed) print(`Removed ${what}`);
  for (const { path, reason } of kept) print(`Kept ${show(path)}: ${reason}`);
  for (const { id, removal } of plugins) print(`Kept the plugin ${id}: to remove it, ${removal}`);
  if (!purge && !host && hasData()) {
    print(`Kept ${show(places.center)}: your data, which --purge deletes`);
  }
}
