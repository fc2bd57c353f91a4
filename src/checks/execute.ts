import { variable } from "../host/places.ts";
import { fingerprint } from "../store/text.ts";
import { boundedLog } from "./log.ts";
import { runShellLine } from "./shell.ts";

/** Lists the checks that are running above this process. */
const RUNNING = "KASIDIT_RUNNING_CHECKS";

export interface RunLimits {
  timeoutSeconds: number;
  interruption: AbortSignal;
}

export interface Execution {
  outcome: "passed" | "failed" | "timed-out" | "interrupted";
  exitCode?: number;
  seconds: number;
  log: string;
}

/** Whether this process was started by that very check, which would then start it again without end. */
export function isRunningAbove(root: string, command: string): boolean {
  return variable(RUNNING)?.split(" ").includes(fingerprint(`${root}\0${command}`)) ?? false;
}

export async function execute(root: string, command: string, limits: RunLimits): Promise<Execution> {
  const { timeoutSeconds, interruption } = limits;
  const started = Date.now();
  const log = boundedLog();
  const ending = new AbortController();
  const timer = setTimeout(() => ending.abort("timed-out"), timeoutSeconds * 1000);
  if (interruption.aborted) ending.abort("interrupted");
  interruption.addEventListener("abort", () => ending.abort("interrupted"));
  const env = {
    // Runners that would watch for changes run once under CI.
    CI: variable("CI") ?? "true",
    [RUNNING]: `${variable(RUNNING) ?? ""} ${fingerprint(`${root}\0${command}`)}`.trim(),
  };
  const exitCode = await runShellLine({ command, cwd: root, env, signal: ending.signal, onOutput: log.add })
    .finally(() => clearTimeout(timer));
  const outcome = exitCode === undefined ? ending.signal.reason : exitCode === 0 ? "passed" : "failed";
  return { outcome, exitCode, seconds: (Date.now() - started) / 1000, log: log.text() };
}
