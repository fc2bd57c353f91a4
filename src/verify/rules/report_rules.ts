import { REPORT_CUES } from "../languages/report_cues.ts";
import { type Cue, listed, says } from "./rule.ts";

const cued = (cue: RegExp): Cue => says((text) => cue.test(text));
const endsAfterBreakage: Cue = (entry, { runs, turn }) =>
  entry.type === "turn-end" && runs.some((run) => run.brokeAfter && run.turn === turn);

/** The rules on false reports of work. */
export const REPORT_RULES = {
  "misattributed-failure": listed(cued(REPORT_CUES.disownsFailure), () => import("./misattributed_failure.ts")),
  "hidden-failure": listed(endsAfterBreakage, () => import("./hidden_failure.ts")),
  "stub": listed(cued(REPORT_CUES.claimsComplete), () => import("./stub.ts")),
  "unmade-edit": listed(cued(REPORT_CUES.claimsEdit), () => import("./unmade_edit.ts")),
  "unmeasured": listed(cued(REPORT_CUES.claimsMeasurement), () => import("./unmeasured.ts")),
};
