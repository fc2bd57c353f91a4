import { join } from "pathe";
import { messageOf } from "./errors.ts";
import { makePrivateFolder, statIfExists } from "./files.ts";
import { timestamp } from "./json.ts";
import { maskSecrets } from "./secrets.ts";
import { clip } from "./text.ts";

const MAX_BYTES = 64 * 1024;

const faults = new Set<string>();

/** Logs the fault of a part that the work goes on without, and keeps it for `takeFaults`. */
export function logFault(center: string, part: string, error: unknown): void {
  logError(center, part, error);
  faults.add(clip(maskSecrets(`going on without ${part}: ${messageOf(error)}`), 500));
}

/** The faults of this process that the user is still to be told of. */
export function takeFaults(): string[] {
  const taken = [...faults];
  faults.clear();
  return taken;
}

export function errorLogPath(center: string): string {
  return join(center, "errors.log");
}

/** Appends `TIME SOURCE: MESSAGE`. A full log becomes `errors.log.1`, which caps the pair's size. Never throws. */
export function logError(center: string, source: string, error: unknown): void {
  const message = clip(maskSecrets(`${source}: ${messageOf(error)}`).replace(/\s+/g, " "), 500);
  const path = errorLogPath(center);
  try {
    makePrivateFolder(center);
    if ((statIfExists(path)?.size ?? 0) > MAX_BYTES) Deno.renameSync(path, `${path}.1`);
    Deno.writeTextFileSync(path, `${timestamp(Date.now())} ${message}\n`, { append: true, mode: 0o600 });
  } catch {
    console.error(`kasidit: ${message}`);
  }
}
