import { resolve } from "pathe";
import type { Places } from "../host/places.ts";
import type { FrameworkFile } from "../host/setup/form.ts";
import type { Setup } from "../host/setup/setup.ts";
import { unlessMissing } from "../store/errors.ts";
import { MEGABYTE, readText, statIfExists } from "../store/files.ts";
import { isInside } from "../store/project.ts";
import type { FileChange } from "./change.ts";
import { digest, type Receipt } from "./receipt.ts";

export interface FrameworkPlan {
  changes: FileChange[];
  /** Files that Kasidit wrote and the user has changed since. */
  edited: string[];
  /** The user's own files that have the name of one of Kasidit's. */
  foreign: string[];
  digests: Receipt["files"];
}

/** Brings the commands and agents to `wanted`, touching only files that are as Kasidit wrote them. */
export function planFramework(
  places: Places,
  setup: Setup,
  wanted: FrameworkFile[],
  written: Receipt["files"],
): FrameworkPlan {
  const plan: FrameworkPlan = { changes: [], edited: [], foreign: [], digests: {} };
  const texts = new Map(wanted.map(({ path, text }) => [path, text]));
  const owners = new Map(wanted.map(({ path, partOf }) => [path, partOf && resolve(setup.folder(places), partOf)]));
  for (const name of new Set([...texts.keys(), ...Object.keys(written)])) {
    const [path, after, known] = [resolve(setup.folder(places), name), texts.get(name), written[name]];
    if (!setup.formFolders(places).some((folder) => isInside(folder, path))) continue;
    if (plan.foreign.includes(owners.get(name) ?? "")) continue;
    const exists = unlessMissing(() => Deno.lstatSync(path)) !== undefined;
    const info = statIfExists(path);
    const before = info?.isFile && info.size <= MEGABYTE ? readText(path, MEGABYTE) : undefined;
    const [now, next] = [before, after].map((text) => text === undefined ? undefined : digest(text));
    if (!exists || (now && (now === next || known?.includes(now)))) {
      plan.changes.push({ path, before, after: now === next ? before : after });
      const digests = [...new Set([now, next])].filter((value): value is string => value !== undefined);
      if (digests.length > 0) plan.digests[name] = digests;
    } else if (known) {
      plan.edited.push(path);
      plan.digests[name] = known;
    } else plan.foreign.push(path);
  }
  return plan;
}
