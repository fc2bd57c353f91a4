import { join, normalize } from "pathe";
import type { HookCommand } from "../host/setup/commands.ts";
import { noticeIn, PROMPT_EVENT, sampleCall } from "../host/setup/samples.ts";
import type { Setup } from "../host/setup/setup.ts";
import { errorLogPath } from "../store/error_log.ts";
import { MEGABYTE, readText, removeIfExists, replaceFile } from "../store/files.ts";
import { attempt } from "./process.ts";

export interface Probe {
  /** What the user would have seen. */
  notice?: string;
  failure?: string;
}

/** Runs a stored hook command on a sample event. It gets a throwaway center, so it leaves no session, record or log. */
export async function probeHook(setup: Setup, command: HookCommand, event: string): Promise<Probe> {
  const folder = normalize(Deno.makeTempDirSync({ prefix: "kasidit-probe-" }));
  const center = join(folder, "center");
  try {
    replaceFile(join(center, "config.json"), '{"update_check":false}', { disposable: true });
    Deno.mkdirSync(join(folder, ".kasidit"));
    const call = sampleCall(setup, command, event, folder);
    const env = { ...call.env, KASIDIT_CENTER: center, KASIDIT_LOG_DIR: center };
    const outcome = await attempt({ ...call, env, cwd: folder });
    if (outcome.failure !== undefined) return outcome;
    // A hook exits 0 whatever happens, so its log and its silence are the signs of a fault.
    const logged = readText(errorLogPath(center), MEGABYTE)?.trim();
    if (logged) return { failure: `it logged ${logged}` };
    const notice = noticeIn(outcome.stdout);
    return event === PROMPT_EVENT && !notice ? { failure: "it printed no routing line" } : { notice };
  } finally {
    removeIfExists(folder);
  }
}
