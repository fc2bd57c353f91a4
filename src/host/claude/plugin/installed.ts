// Which plugins named "kasidit" Claude Code has. The Python plugin had the same name, so their files must tell.
import { join, resolve } from "pathe";
import { unlessDenied } from "../../../store/errors.ts";
import { MEGABYTE, readText, statIfExists } from "../../../store/files.ts";
import { isObject, type JsonObject, parseObject, stringOf } from "../../../store/json.ts";
import { pathVariable } from "../../places.ts";
import { objectAt } from "../../setup/file.ts";
import { LAUNCHER, PLUGIN } from "./names.ts";

export interface FoundPlugin {
  /** Such as `kasidit@kasidit`. */
  id: string;
  /** Of the strongest settings file that names it. */
  scope: string;
  isEnabled: boolean;
  isPython: boolean;
  /** Where Claude Code runs it from; undefined where the settings name it but the user has yet to get it. */
  folder?: string;
}

const ID = new RegExp(`^${PLUGIN}(?:@[\\w.-]+)?$`, "i");

/** `files` run from the weakest scope to the strongest. */
export function findPlugins(configFolder: string, files: { scope: string; values: JsonObject }[]): FoundPlugin[] {
  const root = pathVariable("CLAUDE_CODE_PLUGIN_CACHE_DIR") ?? join(configFolder, "plugins");
  const named = files.flatMap(({ scope, values }) =>
    Object.entries(objectAt(values, "enabledPlugins")).filter(([id]) => ID.test(id))
      .map(([id, state]) => [id, { scope, isEnabled: Boolean(state) }] as const)
  );
  return [...new Map(named)].map(([id, state]) => {
    const marketplace = id.split("@")[1] ?? "";
    const known = objectAt(readJson(join(root, "known_marketplaces.json")), marketplace);
    const folder = folderInMarketplace(known) ?? cachedFolder(root, id);
    const declared = files.map(({ values }) => objectAt(values, "extraKnownMarketplaces", marketplace));
    const isOurs = folder ? holdsKasidit(folder) : [known, ...declared].some(isOurMarketplace);
    return { id, ...state, isPython: !isOurs, folder };
  });
}

/** A plugin of a marketplace on disk runs where it is. */
function folderInMarketplace(marketplace: JsonObject): string | undefined {
  const path = stringOf(objectAt(marketplace, "source").path);
  if (!path) return undefined;
  const { plugins } = readJson(join(path, ".claude-plugin/marketplace.json"));
  const source = stringOf([plugins].flat().filter(isObject).find(({ name }) => name === PLUGIN)?.source);
  return source && resolve(path, source);
}

function cachedFolder(root: string, id: string): string | undefined {
  const installations = [objectAt(readJson(join(root, "installed_plugins.json")), "plugins")[id]].flat();
  return installations.filter(isObject).flatMap(({ installPath }) => stringOf(installPath) ?? []).findLast(
    statIfExists,
  );
}

function isOurMarketplace(marketplace: JsonObject): boolean {
  const folder = folderInMarketplace(marketplace);
  // The Python plugin came from a git repository, never from a release's file.
  return folder ? holdsKasidit(folder) : objectAt(marketplace, "source").source === "url";
}

function holdsKasidit(folder: string): boolean {
  return readText(join(folder, "hooks/hooks.json"), MEGABYTE)?.includes(LAUNCHER) ?? false;
}

function readJson(path: string): JsonObject {
  return parseObject(unlessDenied(() => readText(path, 4 * MEGABYTE)) ?? "") ?? {};
}
