import { CHECK_KINDS } from "../../mode/config.ts";
import type { Exit, Step } from "../shell/step.ts";
import type { OutputVerdict } from "./output_verdict.ts";
import { taskKinds } from "./task_names.ts";

const FAILED_JOB = /^X (.+?)(?: in \d.*)? \(ID \d+\)$|^([^\t]+)\tfail\t/;
const FAILED = /^X \S+ .* · \d+$|completed with 'failure'|"conclusion": ?"failure"|^(?:completed\s)?failure$/m;
const PENDING = /^\* \S+ .* · \d+$|\tpending\t|"status": ?"(?:in_progress|queued)"/m;
const PASSED = /^✓ \S+ .* · \d+$|completed with 'success'|\tpass\t|"conclusion": ?"success"|^(?:completed\s)?success$/m;

export function looksAtCi({ name, args }: Step): boolean {
  const looks = /^(?:run (?:watch|view|list)|pr checks)|statusCheckRollup|check-runs|actions\/runs/;
  return name === "gh" && looks.test(args.join(" "));
}

/** What `gh` showed of one CI run. A list of runs or a raw API answer may be about any commit. */
export function ciEvidence({ args }: Step, lines: string[]): OutputVerdict {
  const unknown: OutputVerdict = { outcome: "unknown", kinds: [] };
  if (args[1] !== "checks" && !(args[0] === "run" && args[1] !== "list")) return unknown;
  // A watch prints the whole table again on every refresh.
  const latest = lines.slice(lines.findLastIndex((line) => line.startsWith("Refreshing")) + 1);
  const text = latest.join("\n");
  const jobs = latest.flatMap((line) => FAILED_JOB.exec(line)?.slice(1).filter(Boolean) ?? []);
  if (jobs.length > 0) {
    const named = jobs.flatMap((job) => job.split(/\W+/)).map(taskKinds);
    const kinds = [...new Set(named.flatMap((each) => each === CHECK_KINDS ? [] : each?.slice(0, 1) ?? []))];
    return kinds.length > 0 ? { outcome: "failed", kinds } : unknown;
  }
  if (FAILED.test(text)) return { outcome: "failed", kinds: ["test"] };
  const tables = text.split(/^(?=[*✓] \S+ .* · \d+$)/m);
  const last = tables.at(-1) ?? "";
  return PASSED.test(last) && !PENDING.test(last) ? { outcome: "passed", kinds: CHECK_KINDS } : unknown;
}

/** `gh` exits 0 for a red run unless told otherwise, and non-zero for one that is merely pending. */
export function ciExit({ args }: Step, exit: Exit | undefined): Exit | undefined {
  const reflectsRun = args[1] === "checks" || (args[1] === "watch" && args.includes("--exit-status"));
  return reflectsRun && exit === "ok" ? exit : undefined;
}
