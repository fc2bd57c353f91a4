import { CHECK_KINDS } from "../../mode/config.ts";
import type { Step } from "../shell/step.ts";
import { EXPANSION } from "../shell/tokens.ts";
import { among, operands } from "../shell/words.ts";
import type { CheckKind } from "./effect.ts";
import { isTestFile } from "./filters.ts";
import { inlineCode } from "./inline_code.ts";
import { kindsOfWords, nameWords, speaksOfChecking } from "./task_names.ts";

const INTERPRETERS = "node tsx ts-node bun deno python ruby php bash sh zsh pwsh";
const VERDICTS =
  /^[^\w\n]{0,6}(?:PASS|FAIL)(?:ED)?\b|\b(?:tests?|assertions?|specs?) (?:passed|failed)\b|\b\d+ (?:passed|passing|failing)\b|^AssertionError/m;
const STARTS_PROGRAMS = /child_process|subprocess|\b(?:system|exec|spawn)/;

/** What an unknown program could have checked, by its name and arguments. */
export function possibleKinds(step: Step): CheckKind[] {
  const code = inlineCode(step);
  if (code !== undefined) return inlineKinds(code);
  const [program = "", ...args] = scriptWords(step);
  // The shell knew which program, or which files it hands on, and the transcript does not.
  if (program.slice(program.lastIndexOf("/") + 1).includes(EXPANSION) || step.name === "xargs") return CHECK_KINDS;
  if (among("bash sh zsh", step.name) && step.args[0] === "-n") return ["lint"];
  const path = program.replace(/\.\w+$/, "").split("/");
  const subcommands = args.slice(0, 2).filter((word) => /^[\w:-]+$/.test(word));
  const inTests = among("test tests spec e2e", path.at(-2)) || args.some(isTestFile);
  const named = [path.at(-1) ?? "", ...subcommands].flatMap(possibleKindsOfName);
  // A bare `./run.sh` says nothing of itself.
  const isOpaque = path.at(-1) === "run" && args.length === 0;
  return [...new Set([...inTests ? ["test" as const] : [], ...isOpaque ? CHECK_KINDS : named])];
}

/** What a script or an unread task of this name could have checked. */
export function possibleKindsOfName(name: string): CheckKind[] {
  const words = nameWords(name);
  const has = (vocabulary: string): boolean => words.some((word) => among(vocabulary, word));
  const kinds = kindsOfWords(words);
  if (kinds) return kinds;
  if (has("smoke integration acceptance regression selftest runtests")) return ["test"];
  if (words.some((word) => word !== "all" && speaksOfChecking(word))) return ["lint"];
  if (among("commit push", words.join("-")) || (has("git") && has("commit push"))) return ["commit", "push"];
  if (has("release ship")) return ["build", "commit", "push"];
  return has("deploy publish pack package bundle dist compileall") ? ["build"] : [];
}

/** Output that gives verdicts may be that of tests, whatever the program is called. */
export function givesVerdicts(text: string): boolean {
  return VERDICTS.test(text);
}

/** The test files that a script is, or is given. `tests/run.js` is all of them. */
export function scriptFilters(step: Step): string[] {
  return scriptWords(step).filter((word) => isTestFile(word) && !/(?:^|[/_-])(?:run|runner|all|index)\b/.test(word));
}

/** The script and its operands, without the interpreter. */
function scriptWords({ name, program, args }: Step): string[] {
  const words = operands(args, "-r --require --import --loader --env-file");
  if (!among(INTERPRETERS, name)) return [program, ...words];
  return words.slice(words[0] === "run" ? 1 : 0);
}

function inlineKinds(code: string): CheckKind[] {
  if (code.includes(`${EXPANSION}(`) || STARTS_PROGRAMS.test(code)) return CHECK_KINDS;
  return [
    .../assert|expect\(|\b(?:PASS|FAIL)|unittest|doctest/.test(code) ? ["test" as const] : [],
    .../(?<!re\.)compile|\bast\./.test(code) ? ["build" as const] : [],
  ];
}
