import { basename, dirname, join } from "pathe";
import { type HostName, HOSTS } from "../host/hosts.ts";
import type { Places } from "../host/places.ts";
import { readSettings } from "../host/setup/file.ts";
import { kasiditEntries } from "../host/setup/entries.ts";
import { loadSetups } from "../host/setup/load.ts";
import { downloadFolder, placeExecutable } from "../install/executable.ts";
import { UPDATING } from "../install/install.ts";
import { withInstallLock } from "../install/lock.ts";
import { type Installation, readReceipt } from "../install/receipt.ts";
import { messageOf } from "../store/errors.ts";
import { removeIfExists } from "../store/files.ts";

const PATIENCE_MS = 120_000;

export interface LiveInstallation extends Installation {
  /** The arguments that make it again. */
  args: string[];
  host: HostName;
}

/** Every host's installations whose hooks are still there. One that the user took out by hand stays out. */
export async function liveInstallations(places: Places): Promise<LiveInstallation[]> {
  return (await loadSetups()).flatMap((setup) =>
    Object.entries(readReceipt(setup.folder(places)).settings)
      .filter(([path]) => kasiditEntries(readSettings(path).content).length > 0)
      .map(([, found]) => ({ ...found, host: setup.name, args: ["install", ...setup.flags, "--scope", found.scope] }))
  );
}

/** Replaces `executable` with `bytes`, but only once they have started here and rehearsed every installation. */
export function replaceExecutable(executable: string, bytes: Uint8Array, places: Places): Promise<void> {
  const folder = downloadFolder(executable);
  const candidate = join(folder, basename(executable));
  return withInstallLock(places, async () => {
    removeIfExists(folder);
    Deno.mkdirSync(folder, { mode: 0o700 });
    try {
      Deno.writeFileSync(candidate, bytes, { mode: 0o755 });
      const version = await outputOf(candidate, ["--version"]).catch(messageOf);
      if (!version.startsWith("kasidit")) throw new Error(`the download does not run here: ${version || "no output"}`);
      for (const installation of await liveInstallations(places)) {
        await reinstall(candidate, installation, ["--dry-run"]);
      }
      placeExecutable(candidate, executable);
    } finally {
      removeIfExists(folder);
    }
  });
}

/** Has `program` install itself as `installation` was, since only it knows its hooks, commands and agents. */
export function reinstall(program: string, installation: LiveInstallation, flags: string[] = []): Promise<string> {
  const { args, host, scope, project, executable } = installation;
  const { projectVariable } = HOSTS[host];
  const env = {
    ...(projectVariable && { [projectVariable]: project }),
    KASIDIT_BIN_DIR: dirname(executable),
    [UPDATING]: "1",
  };
  return outputOf(program, [...args, ...flags], env, scope === "user" ? undefined : project);
}

async function outputOf(
  program: string,
  args: string[],
  env: Record<string, string> = {},
  cwd?: string,
): Promise<string> {
  const options = { args, env, cwd, stdin: "null", signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  const { success, code, stdout, stderr } = await new Deno.Command(program, options).output();
  const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).trim();
  if (!success) throw new Error(`"${args.join(" ")}" failed: ${text(stderr) || `exit code ${code}`}`);
  return [text(stdout), text(stderr)].filter(Boolean).join("\n");
}
