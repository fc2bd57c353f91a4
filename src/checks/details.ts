import { clip, count } from "../store/text.ts";
import { analyseRun } from "../verify/commands/analyse.ts";

const MAX_NAMES = 3;
const MAX_LENGTH = 200;

/** Such as "2 of 40 tests: a, b", where the verifier knows the runner's report. */
export async function detailsOf(command: string, cwd: string, output: string): Promise<string | undefined> {
  const effects = await analyseRun({ command, cwd, output, status: "failed" }, { checks: {} });
  const failure = effects.find((effect) => effect.type === "check" && effect.outcome === "failed");
  if (failure?.type !== "check") return undefined;
  const { counts, problems, failures = [] } = failure;
  const amount = counts?.failed
    ? `${counts.failed}${counts.total ? ` of ${count(counts.total, "test")}` : " failed"}`
    : problems && count(problems, "problem");
  return clip([amount, failures.slice(0, MAX_NAMES).join(", ")].filter(Boolean).join(": "), MAX_LENGTH) || undefined;
}
