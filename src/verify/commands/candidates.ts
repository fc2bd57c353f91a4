import { ciEvidence } from "./ci.ts";
import type { OwnChecks } from "../../mode/config.ts";
import { type Candidate, type Evidence, evidenceFor } from "./evidence.ts";
import { inlineWrites } from "./inline_code.ts";
import { markerOf, type Output } from "../shell/output.ts";
import { printsNothing } from "./programs.ts";
import { ownCommands, recognise, withAnnounced } from "./recognise.ts";
import { outputFile, type Step } from "../shell/step.ts";
import { isSnippet } from "./trials.ts";
import { viewOf } from "../shell/view.ts";

/** The steps that may be checks, each with what its share of the output says. */
export function findChecks(
  steps: Step[],
  output: Output,
  own: OwnChecks,
): Map<Step, Candidate & { evidence: Evidence }> {
  const commands = ownCommands(own);
  const candidates = steps.flatMap((step): Candidate[] => {
    const check = recognise(step, commands);
    if (!check || (check.via === "script" && checksNothing(step))) return [];
    const view = viewOf(step, steps, output);
    const alone = steps.every((other) =>
      other === step || output.sections.get(other) !== view.lines || view.carriers.includes(other) ||
      other.captured || printsNothing(other) || !!markerOf(other) || !!outputFile(other)
    );
    return [{ step, check: withAnnounced(check, view.lines), view, alone }];
  });
  return new Map(candidates.map((each) => {
    const evidence = each.check.via === "ci" ? ciEvidence(each.step, each.view.lines) : evidenceFor(each, candidates);
    return [each.step, { ...each, evidence }];
  }));
}

/** A program that rewrites files is an edit, and one that digests a pipe is a filter. */
function checksNothing(step: Step): boolean {
  return isSnippet(step) || !!inlineWrites(step) || (step.piped && step.args.includes("-c"));
}
