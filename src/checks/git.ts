import { unlessMissing } from "../store/errors.ts";

const PATIENCE_MS = 3000;
/** Git starts no monitor, and not Git LFS, whose filter writes into the repository. */
const SETTINGS = ["core.fsmonitor=", "core.safecrlf=false", "filter.lfs.process=", "filter.lfs.clean="]
  .concat("filter.lfs.required=false").flatMap((setting) => ["-c", setting]);
/** Inside a git hook these name one repository, whatever the folder. */
const REPOSITORY_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/;

/** What git printed, or undefined where it failed or is not installed. */
export async function git(
  cwd: string,
  args: string[],
  signal = AbortSignal.timeout(PATIENCE_MS),
): Promise<string | undefined> {
  signal.throwIfAborted();
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
  const env = { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0" };
  const options = { args: [...SETTINGS, ...args], cwd, env, clearEnv: true, signal };
  const child = unlessMissing(() =>
    new Deno.Command("git", { ...options, stdin: "null", stdout: "piped", stderr: "piped" }).spawn()
  );
  const output = await child?.output();
  signal.throwIfAborted();
  return output?.success ? new TextDecoder().decode(output.stdout) : undefined;
}
