import { maskSecrets } from "../store/secrets.ts";
import type { ProjectCheck } from "./finding/folder.ts";
import type { TreeFingerprint } from "./fingerprint.ts";
import type { CheckResult, CheckResults } from "./results.ts";

export type CheckState = "passed" | "failed" | "stale" | "not-run";

export interface CheckStanding extends ProjectCheck {
  state: CheckState;
  result?: CheckResult;
  /** Folders of the work in hand that it has nothing to say of. */
  outside?: string[];
}

/** `tree` is called at most once, and only if there is a result. Where it cannot be told, every result is stale. */
export async function standingOf(
  checks: ProjectCheck[],
  results: CheckResults,
  tree: () => Promise<TreeFingerprint | undefined>,
): Promise<CheckStanding[]> {
  const now = checks.some((check) => resultOf(check, results)) ? await tree() : undefined;
  return checks.map((check) => {
    const result = resultOf(check, results);
    if (!result) return { ...check, state: "not-run" };
    return { ...check, state: result.fingerprint === now?.of(check) ? result.outcome : "stale", result };
  });
}

/** The model words a command as it likes. Kasidit's run of another command says nothing of this one. */
function resultOf({ kind, command }: ProjectCheck, results: CheckResults): CheckResult | undefined {
  const result = results[kind];
  return result?.by === "model" || result?.command === maskSecrets(command) ? result : undefined;
}
