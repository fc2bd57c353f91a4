import { messageOf } from "../store/errors.ts";
import { clip } from "../store/text.ts";

const PATIENCE_SECONDS = 20;

export interface Launch {
  program: string;
  args: string[];
  env?: Record<string, string>;
  cwd?: string;
  stdin?: string;
}

export type ProgramResult = { stdout: string; failure?: undefined } | { failure: string };

/** Runs a program that may be missing, broken or stuck, and says which. */
export async function attempt({ program, stdin = "", ...options }: Launch): Promise<ProgramResult> {
  let child: Deno.ChildProcess;
  try {
    child = new Deno.Command(program, { ...options, stdin: "piped", stdout: "piped", stderr: "piped" }).spawn();
  } catch (error) {
    return { failure: error instanceof Deno.errors.NotFound ? "there is no such file" : messageOf(error) };
  }
  new Blob([stdin]).stream().pipeTo(child.stdin).catch(() => "a program may exit without reading its input");
  let timer: ReturnType<typeof setTimeout> | undefined;
  const impatience = new Promise<void>((resolve) => timer = setTimeout(resolve, PATIENCE_SECONDS * 1000));
  const output = await Promise.race([child.output(), impatience]).finally(() => clearTimeout(timer));
  if (!output) {
    stop(child);
    return { failure: `it did not finish in ${PATIENCE_SECONDS} seconds` };
  }
  if (output.success) return { stdout: new TextDecoder().decode(output.stdout) };
  const complaint = clip(new TextDecoder().decode(output.stderr).trim().replace(/\s+/g, " "), 200);
  return { failure: `it ended with ${output.signal ?? `exit code ${output.code}`}${complaint && `: ${complaint}`}` };
}

function stop(child: Deno.ChildProcess): void {
  try {
    child.kill("SIGKILL");
  } catch (error) {
    // It has exited, and only something that it started holds the pipes.
    if (!(error instanceof TypeError)) throw error;
  }
}
