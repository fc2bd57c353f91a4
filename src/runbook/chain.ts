import type { Run } from "../host/transcript/events.ts";
import type { CheckEffect } from "../verify/commands/effect.ts";
import { parseLine } from "../verify/shell/parse.ts";
import { commandText, type Step } from "../verify/shell/step.ts";
import { tokenize } from "../verify/shell/tokens.ts";
import { operands } from "../verify/shell/words.ts";
import { isLook } from "./looks.ts";

const MAX_LINE = 10_000;
const MAX_LINKS = 30;
/** How a shell or a program starts its complaint: `bash: line 1: ./ship: No such file`, `tar: out: Cannot open`. */
const COMPLAINER = /^(?:\S*(?:sh|eval\)):(?: line)? ?(?:\d+: )?)?(\S+): /gm;

/**
 * The start of a failed `a && b && c` that is known to have worked. The output tells where it broke, or a check in it
 * passed, or the model went on from there with its `next` command.
 */
export function workingStart(run: Run, checks: CheckEffect[], next?: Run): string | undefined {
  const starts = startsOf(run.command);
  const stepsOf = (line: string): Step[] => parseLine(line, run.cwd).steps;
  const links = [...starts, run.command].map((start, at) => stepsOf(start).slice(stepsOf(starts[at - 1] ?? "").length));
  const linkWith = (test: (step: Step) => boolean): number => links.findIndex((steps) => steps.some(test));
  const isCheck = (outcome: string) => (step: Step): boolean =>
    checks.some((check) => check.outcome === outcome && check.command === commandText(step));

  const complainers = [...run.output.matchAll(COMPLAINER)].map(([, program]) => program);
  const resumed = next && stepsOf(next.command).find((step) => !isLook(step));
  const suspects = [
    linkWith(isCheck("failed")),
    linkWith(({ program }) => complainers.includes(program)),
    linkWith((step) => resumed !== undefined && deedOf(step) === deedOf(resumed)),
  ].filter((at) => at >= 0);
  const worked = suspects.length > 0 ? Math.min(...suspects) : linkWith(isCheck("passed")) + 1;
  return starts[worked - 1];
}

/** The line up to each `&&`, if only those and pipes join its commands. */
function startsOf(line: string): string[] {
  const joints = (text: string): string[] =>
    tokenize(text).flatMap((token) => token.type === "operator" ? token.text : []);
  if (line.length > MAX_LINE || joints(line.trim()).some((joint) => joint !== "&&" && joint !== "|")) return [];
  return [...line.matchAll(/&&/g)].slice(0, MAX_LINKS).map(({ index }) => line.slice(0, index))
    .filter((start) => joints(`${start}&&`).length > joints(start).length);
}

/** `git push`, whatever it pushes. */
function deedOf({ name, args }: Step): string {
  const [verb, script] = operands(args);
  return [name, verb, verb === "run" ? script : ""].join(" ");
}
