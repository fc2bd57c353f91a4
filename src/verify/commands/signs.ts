import type { Sign } from "../shell/flow.ts";
import type { Output } from "../shell/output.ts";
import type { Step } from "../shell/step.ts";
import type { OutputVerdict } from "./output_verdict.ts";
import { announcesFailure } from "./programs.ts";

/** The exit status that a step's output suggests. Only checks have `evidence`. */
export function signOf(step: Step, evidence: OutputVerdict | undefined, output: Output): Sign {
  if (!evidence) {
    if (step.name === "false" || complained(step, output.sections.get(step) ?? [])) return { exit: "failed" };
    return announcesFailure(step) ? { exit: "ok" } : {};
  }
  const { outcome, kinds } = evidence;
  if (step.name === "gh" || outcome === "unknown") return {};
  if (outcome === "empty") return { loud: true };
  return { exit: outcome === "passed" ? "ok" : "failed", loud: outcome !== "passed" || kinds.length > 0 };
}

/** Whether a plain utility reported an error of its own, as in `bash: line 1: cd: web: No such file or directory`. */
export function complained(step: Step, lines: string[]): boolean {
  if (step.name === "git") {
    return lines.some((line) => line.startsWith("fatal: pathspec") || line.startsWith("error: pathspec"));
  }
  if (!announcesFailure(step)) return false;
  const name = step.name === "source" || step.name === "." ? step.args[0] : step.name;
  const complaints = lines.filter((line) =>
    line.startsWith(`${name}: `) || line.includes(`: ${name}: `) || line.includes(`:${name}:`)
  );
  return complaints.some((line) => step.name === "sed" || step.args.some((word) => line.includes(word)));
}
