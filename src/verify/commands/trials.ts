import { inlineCode } from "./inline_code.ts";
import type { Step } from "../shell/step.ts";
import { EXPANSION } from "../shell/tokens.ts";
import { among, hasOption } from "../shell/words.ts";

const OWN_SERVER = /localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|\.(?:test|local)\b|:\d{4,5}\b|staging|\/api\//;
const LOADED = /\b(?:require(?:_relative|_once)?|import|from|include|load)[ (]{1,2}["']?([\w@./:-]{1,100})/g;
const STANDARD =
  "fs path os sys json re util url math datetime pathlib platform yaml tomllib csv glob collections Path";
/** Code that starts a program, compiles one, or gives verdicts of its own. */
const JUDGES =
  /child_process|subprocess|\b(?:system|exec|eval|spawn)|test|assert|expect|compile|\bast\.|\b(?:pass|fail|ok\b)|[✅✓✔]/i;

/** Whether a step tries the project's code by hand. That may bear out "tested", but is no run of the tests. */
export function isTrial(step: Step): boolean {
  const { name, args } = step;
  if (name === "docker") return args.some((word) => among("up logs", word));
  if (among("curl wget", name)) {
    return hasOption(args, "XdF", "--request --data --json") ||
      args.some((word) => OWN_SERVER.test(word) || word.startsWith(EXPANSION));
  }
  return [...inlineCode(step)?.matchAll(LOADED) ?? []].some(([, module = ""]) =>
    !among(STANDARD, module) && !/^node:|\.json$/.test(module)
  );
}

/** Whether a step runs code from the command line that is plainly no check. */
export function isSnippet(step: Step): boolean {
  const code = inlineCode(step);
  return code !== undefined && !code.includes(`${EXPANSION}(`) && !JUDGES.test(code);
}
