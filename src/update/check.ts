import { join } from "pathe";
import { pluginUpdateCommand } from "../host/plugin.ts";
import { MEGABYTE, readText, replaceFile } from "../store/files.ts";
import { parseObject, timestamp } from "../store/json.ts";
import { withLock } from "../store/lock.ts";
import { VERSION } from "../version.ts";
import { latestReleaseUrl, ownExecutable } from "./source.ts";

/** Set for the detached `kasidit update`, which then only asks and stores the answer. */
export const CHECK_ONLY = "KASIDIT_UPDATE_CHECK_ONLY";

const STAMP = ".last_update_check";
const ANSWER = ".update.json";

/** The notice that an earlier check left, if any. Starts today's check in the background, and never waits for it. */
export async function updateNotice(center: string, now: number): Promise<string | undefined> {
  if (!latestReleaseUrl()) return undefined;
  const { from, to } = parseObject(readText(join(center, ANSWER), MEGABYTE) ?? "") ?? {};
  if (await claimDay(center, timestamp(now).slice(0, 10))) startCheck(center);
  if (from !== VERSION || typeof to !== "string") return undefined;
  return `[kasidit] update available: v${from} → v${to} — run: ${pluginUpdateCommand() ?? "kasidit update"}`;
}

/** Stores the newer version, or that there is none. It holds for this version only, so a hook compares no versions. */
export function storeAnswer(center: string, newer: string | undefined): void {
  replaceFile(join(center, ANSWER), `${JSON.stringify({ from: VERSION, to: newer })}\n`, { mode: 0o600 });
}

/** True for one caller a day, however many sessions start at once. */
async function claimDay(center: string, day: string): Promise<boolean> {
  const path = join(center, STAMP);
  const isDue = (): boolean => !readText(path, MEGABYTE)?.trim().startsWith(day);
  return isDue() && await withLock(center, "update-check", () => {
    if (!isDue()) return false;
    replaceFile(path, `${day}\n`, { mode: 0o600, disposable: true });
    return true;
  });
}

function startCheck(center: string): void {
  const executable = ownExecutable();
  if (!executable) return;
  // The host waits for the hook's pipes to close, so the child must hold none of them.
  new Deno.Command(executable, {
    args: ["update"],
    env: { [CHECK_ONLY]: "1", KASIDIT_CENTER: center },
    cwd: center,
    stdin: "null",
    stdout: "null",
    stderr: "null",
    detached: true,
  }).spawn().unref();
}
