import type { Run } from "../../host/transcript/events.ts";
import { traceFlow } from "./flow.ts";
import { parseLine } from "./parse.ts";
import type { Step } from "./step.ts";

const MAX_COMMAND = 200_000;

/** The simple commands of a line that ran, as far as its exit status tells. */
export function stepsThatRan({ command, cwd, status }: Run): Step[] {
  const { steps, last } = parseLine(command.slice(0, MAX_COMMAND), cwd);
  const seen = last && (status === "ok" || status === "failed");
  const { ran } = traceFlow(steps, seen ? [[last, status]] : [], ({ name }) => name === "cd" ? { exit: "ok" } : {});
  return steps.filter((step) => ran.get(step) ?? (status !== "failed" && step.gate?.on === "ok"));
}
