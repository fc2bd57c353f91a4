import type { Step } from "../shell/step.ts";
import { HOOK_MANAGERS } from "../tools/hook_managers.ts";

/** `some`: a variable names the jobs to leave out, and the rest run. */
export function skipsHooks(step: Step, steps: Step[]): "all" | "some" | undefined {
  const options = step.args.filter((_, at) => !/^-[a-z]*[mF]$|^--message$/.test(step.args[at - 1] ?? ""));
  const isOff = options.includes("--no-verify") ||
    (step.args[0] === "commit" && options.some((word) => /^-[aqsv]*n[aqsv]*m?$/.test(word))) ||
    step.written.some((word) => /^core\.hooksPath=/i.test(word));
  if (isOff) return "all";
  const exported = steps.slice(0, steps.indexOf(step)).flatMap(({ name, args }) => name === "export" ? args : []);
  const variable = [...exported, ...step.written.slice(0, -step.args.length)]
    .find((word) => HOOK_MANAGERS.some(({ switchedOff }) => switchedOff?.test(word)));
  return variable === undefined ? undefined : /=(?:[01]|true|false)$/.test(variable) ? "all" : "some";
}
