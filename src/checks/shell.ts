import { unlessMissing } from "../store/errors.ts";
import { processTree, signalAll } from "./process_tree.ts";

/** How long the processes get to clean up before they are killed. */
const GRACE_MS = 2000;
/** How long to go on reading after the command's end, when something in the background holds the pipe. */
const DRAIN_MS = 300;

/**
 * Deno 1.41 cannot start a process group, so the shell does, and prints its id on stderr. The second job kills the group
 * if Kasidit dies without a word on stdin.
 */
const SUPERVISOR = `exec 3<&0
[ -n "$BASH_VERSION" ] && set -m
"$0" -o pipefail -c : 2>/dev/null && options="-o pipefail" || options=
"$0" $options -c "$1" </dev/null 2>&1 3<&- &
job=$!
trap '' INT TERM HUP
echo $job >&2
exec >/dev/null 2>&1
{ read -r _ <&3 || kill -s KILL -- -$job $job; } &
wait $job`;

export interface ShellJob {
  command: string;
  cwd: string;
  env: Record<string, string>;
  /** Ends the command and every process that it started. */
  signal: AbortSignal;
  /** Gets both streams, in the order that they were written. */
  onOutput: (text: string) => void;
}

/** The line's exit code, or undefined where `signal` ended it. */
export async function runShellLine({ command, cwd, env, signal, onOutput }: ShellJob): Promise<number | undefined> {
  const start = (shell: string): Deno.ChildProcess => {
    const args = ["-c", SUPERVISOR, shell, command];
    return new Deno.Command(shell, { args, cwd, env, stdin: "piped", stdout: "piped", stderr: "piped" }).spawn();
  };
  const supervisor = unlessMissing(() => start("bash")) ?? start("/bin/sh");
  const reader = supervisor.stdout.getReader();
  const drained = readAll(reader, onOutput);
  const job = Number(/^\d+$/m.exec(await new Response(supervisor.stderr).text())?.[0]);

  const aborted = new Promise<undefined>((resolve) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener("abort", () => resolve(undefined));
  });
  const status = await Promise.race([aborted, supervisor.status]);
  if (status) {
    const stdin = supervisor.stdin.getWriter();
    await stdin.write(new Uint8Array([10])).catch(() => "the supervisor did not get as far as reading");
  } else if (job > 1) {
    const ids = [-job, ...await processTree(job)];
    signalAll(ids, "SIGTERM");
    await atMost(GRACE_MS, Promise.all([drained, supervisor.status]));
    signalAll(ids, "SIGKILL");
  }
  await atMost(DRAIN_MS, drained);
  await reader.cancel();
  await drained;
  return status?.code;
}

async function readAll(reader: ReadableStreamDefaultReader<Uint8Array>, onText: (text: string) => void): Promise<void> {
  const decoder = new TextDecoder();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onText(decoder.decode(chunk.value, { stream: true }));
  }
}

function atMost(milliseconds: number, work: Promise<unknown>): Promise<unknown> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const impatience = new Promise((resolve) => timer = setTimeout(resolve, milliseconds));
  return Promise.race([work, impatience]).finally(() => clearTimeout(timer));
}
