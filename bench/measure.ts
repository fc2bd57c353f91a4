import { bundle, compile } from "../scripts/compile.ts";
import type { Box } from "../tests/support/sandbox.ts";

/** One whole process to time. */
export interface Trial {
  box: Box;
  command: string[];
  stdin?: string;
  /** Any other code fails the benchmark. */
  exitCodes?: number[];
  /** Puts the files back as they were, outside the timed part. */
  prepare?: () => void;
}

export const EMPTY_PROGRAM = "Deno.exit(0);";

const PEAK_MEMORY = `import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))`;

/** The median milliseconds of each trial. They take turns, so that a drift of the machine's speed hits all alike. */
export async function medians<Name extends string>(
  trials: Record<Name, Trial>,
  rounds: number,
  warmUps = 2,
): Promise<Record<Name, number>> {
  const series = Object.entries<Trial>(trials).map(([name, trial]) => ({ name, trial, times: [] as number[] }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { trial, times } of series) {
      const time = await timeOf(trial);
      if (round >= 0) times.push(time);
    }
  }
  return Object.fromEntries(series.map(({ name, times }) => [name, percentile(times, 0.5)])) as Record<Name, number>;
}

export async function timeOf(trial: Trial): Promise<number> {
  trial.prepare?.();
  const start = performance.now();
  await runTrial(trial);
  return performance.now() - start;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;
}

export function ratio(time: number, base: number): string {
  return `${(time / base).toFixed(2)}× (${time.toFixed(1)} / ${base.toFixed(1)} ms)`;
}

/** Bundles and compiles a program as Kasidit is, and returns the executable. Its bundle is `bundle/main.js` in the box. */
export async function compiledProgram(box: Box, source: string): Promise<string> {
  await compile(await bundle(box.path("bundle"), box.write("main.ts", source)), box.path("program"));
  return box.path("program");
}

export async function peakMegabytes(trial: Trial): Promise<number> {
  trial.prepare?.();
  return Number(await runTrial({ ...trial, command: ["python3", "-c", PEAK_MEMORY, ...trial.command] }));
}

export async function runTrial(
  { box, command: [program = "", ...args], stdin = "", exitCodes = [0] }: Trial,
): Promise<string> {
  const options = { args, cwd: box.project, env: box.env, clearEnv: true };
  const child = new Deno.Command(program, { ...options, stdin: "piped", stdout: "piped", stderr: "piped" }).spawn();
  const writer = child.stdin.getWriter();
  await writer.write(new TextEncoder().encode(stdin));
  await writer.close();
  const { code, stdout, stderr } = await child.output();
  if (!exitCodes.includes(code)) {
    throw new Error(`"${args.join(" ")}" exited with ${code}: ${new TextDecoder().decode(stderr)}`);
  }
  return new TextDecoder().decode(stdout);
}

export function table(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
