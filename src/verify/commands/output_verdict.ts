import type { Report } from "../tools/tool.ts";
import type { CheckKind, RunOutcome } from "./effect.ts";

/** What the output says, whatever the exit status was. */
export interface OutputVerdict {
  outcome: RunOutcome;
  /** The kinds that the output speaks of. */
  kinds: CheckKind[];
  /** It shows a pass as well as a failure. */
  mixed?: boolean;
  /** The reports that it was read from. */
  failed?: Report[];
  passed?: Report[];
  /** The task runner said that a task failed, and named these. */
  failedTasks?: string[];
  /** The task runner said that every task succeeded. */
  allSucceeded?: boolean;
  /** Another check's results may be among them. */
  contested?: boolean;
}
