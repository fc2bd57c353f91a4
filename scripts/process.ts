import { dirname, normalize } from "pathe";

export const ROOT = dirname(normalize(import.meta.dirname!));

/** Runs a program in the checkout with its output shown, and throws if it fails. */
export async function mustRun(program: string, args: string[], env: Record<string, string> = {}): Promise<void> {
  const { code } = await new Deno.Command(program, { args, env, cwd: ROOT, stdin: "null" }).spawn().status;
  if (code !== 0) throw new Error(`"${program} ${args.join(" ")}" exited with code ${code}`);
}

/** Puts an executable at `path` without copying its 140 MB, where the file system allows. */
export function linkOrCopy(source: string, path: string): string {
  Deno.mkdirSync(dirname(path), { recursive: true });
  try {
    Deno.linkSync(source, path);
  } catch {
    Deno.copyFileSync(source, path);
  }
  return path;
}
