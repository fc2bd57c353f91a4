import { dirname } from "pathe";
import type { Places } from "../../host/places.ts";
import { shellWord } from "../../host/setup/commands.ts";
import { describeStores, storeProblems, storeSummary } from "../../inventory/summary.ts";
import { problemsOf, readLayers, resolveSettings } from "../../mode/resolve.ts";
import { errorLogPath } from "../../store/error_log.ts";
import { writeError } from "../../store/errors.ts";
import { flush, MEGABYTE, readText, statIfExists } from "../../store/files.ts";
import { lockPath } from "../../store/lock.ts";
import { count } from "../../store/text.ts";
import { isDedicated, isPrivate } from "../center.ts";
import { missingFolders } from "../change.ts";
import { type Diagnosis, fault, ok, REPAIR, warning } from "../../host/setup/diagnosis.ts";

const ERRORS_SHOWN = 3;
const TRIAL_BYTES = 64 * 1024;

export async function checkConfigs(places: Places): Promise<Diagnosis[]> {
  const layers = await readLayers(places);
  const { mode, source } = resolveSettings(layers);
  const findings = problemsOf(layers).map((problem) =>
    problem.includes("/kasi-init")
      ? warning("config", problem, "type that command in a session")
      : fault("config", problem, "correct the file, or delete it to get the defaults")
  );
  return findings.length > 0 ? findings : [ok("config", `mode: ${mode} (${source})`)];
}

export function checkCenter(places: Places): Diagnosis[] {
  const { center } = places;
  const elsewhere = "point KASIDIT_CENTER at a folder of its own";
  if (statIfExists(center)?.isDirectory === false) return [fault("center", `"${center}" is not a folder`, elsewhere)];
  const failure = writeFailure(center) ?? writeFailure(lockPath(center, ""));
  const remedy = /space|quota/i.test(failure?.split('": ').at(-1) ?? "") ? "free some space" : "make it writable";
  if (failure) return [fault("center", `every hook fails: ${failure}`, `${remedy}, or ${elsewhere}`)];
  if (isPrivate(center)) return [];
  const cure = isDedicated(places) ? `run \`chmod 700 ${shellWord(center)}\`` : elsewhere;
  return [warning("center", `other users can open "${center}"`, cure)];
}

export function checkStores(places: Places): Diagnosis[] {
  const summary = storeSummary(places);
  const findings = [
    ...storeProblems({ ...summary, errors: [] }).map((line) =>
      warning("stores", line, "correct or delete those lines")
    ),
    ...summary.errors.map((error) => fault("stores", error, REPAIR)),
  ];
  return findings.length > 0 ? findings : [ok("stores", describeStores(summary).replace("stores: ", ""))];
}

export function checkErrorLog({ center }: Places): Diagnosis[] {
  const path = errorLogPath(center);
  const lines = readText(path, MEGABYTE)?.split(/\r?\n/).filter(Boolean) ?? [];
  if (lines.length === 0) return [ok("errors", "no hook has logged one")];
  const message = [`hooks logged ${count(lines.length, "error")}, lately:`, ...lines.slice(-ERRORS_SHOWN)].join("\n");
  return [warning("errors", message, `mend what they name, then delete "${path}"`)];
}

/** Why no file can be made in a folder, or where it would be created. Only trying tells: the disk may be read-only or full. */
function writeFailure(folder: string): string | undefined {
  try {
    const [missing] = missingFolders(folder);
    const path = Deno.makeTempFileSync({ dir: missing ? dirname(missing) : folder });
    try {
      // A full disk still has room for an empty file.
      Deno.writeFileSync(path, crypto.getRandomValues(new Uint8Array(TRIAL_BYTES)));
      flush(path);
    } finally {
      Deno.removeSync(path);
    }
  } catch (error) {
    return writeError(folder, error).message;
  }
}
