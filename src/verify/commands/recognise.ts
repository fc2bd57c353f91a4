import type { OwnChecks } from "../../mode/config.ts";
import type { CheckKind } from "./effect.ts";
import { filtersOf, isTestFile } from "./filters.ts";
import { parseLine } from "../shell/parse.ts";
import { isChore } from "./programs.ts";
import type { ReportName } from "./reports.ts";
import { BUILD_TOOLS, NO_RUN_OPTIONS, RUNNERS } from "./runners.ts";
import type { Step } from "../shell/step.ts";
import { ANY_CHECK, taskCall, taskKinds, taskSuites } from "./tasks.ts";
import { among, entry, hasOption, optionValues, programName, skipOptions } from "../shell/words.ts";

/** What a step would prove, going by its words alone. */
export interface Check {
  /** `tool`: a known runner. `task`: a project's own, known by name. `script`: anything else. `ci`: a look at CI. */
  via: "tool" | "task" | "script" | "ci";
  /** What a pass proves. */
  kinds: CheckKind[];
  /** What it set out to check. A failure disproves one of these. */
  aims: CheckKind[];
  /** A tool's own reports. Behind a task or script, any tool may speak. */
  reports?: ReportName[];
  silent?: boolean;
  filters: string[];
}

export interface OwnCommand {
  kind: CheckKind;
  words: string[];
}

const TASK_SELECTORS = "-t -k -g --grep --filter --testNamePattern --testPathPattern --test-name-pattern";

export function ownCommands(own: OwnChecks): OwnCommand[] {
  return (["test", "build", "lint", "types"] as const).flatMap((kind) =>
    (own[kind] ?? []).flatMap((command) => {
      const { steps } = parseLine(command, "/");
      const checks = steps.filter((step) => !isChore(step));
      return (checks.length > 0 ? checks : steps.slice(-1)).map((step) => ({ kind, words: comparable(step) }));
    })
  );
}

export function recognise(step: Step, own: OwnCommand[]): Check | undefined {
  const { name, args } = step;
  if (name === "" || args.some((word) => among(NO_RUN_OPTIONS, word))) return undefined;
  if (args.length === 1 && args[0] === "-v" && name === "tsc") return undefined;
  if ((name === "make" || args[0] === "push") && args.includes("-n")) return undefined;
  if (name === "vitest" && args[0] === "list") return undefined;
  const check = asOwn(step, own) ?? asTool(name, args) ?? asBuildTool(name, args) ?? asCi(name, args);
  return check ?? (isChore(step) ? undefined : asTask(name, args));
}

/** Package managers print a script before they run it: `> tsc && eslint . && jest` proves more than tests. */
export function withAnnounced(check: Check, lines: string[]): Check {
  if (check.via !== "task") return check;
  const scripts = lines.slice(0, 20).filter((line) => /^[>$] .* && /.test(line));
  const steps = scripts.flatMap((line) => parseLine(line.slice(2), "/").steps);
  return {
    ...check,
    kinds: [...new Set([...check.kinds, ...steps.flatMap((step) => recognise(step, [])?.kinds ?? [])])],
  };
}

/** The longest configured command that the step starts with. */
function asOwn(step: Step, own: OwnCommand[]): Check | undefined {
  const words = comparable(step);
  const matches = own.filter((command) => command.words.every((word, at) => word === words[at]));
  if (matches.length === 0) return undefined;
  const length = Math.max(...matches.map((command) => command.words.length));
  const kinds = [...new Set(matches.filter((command) => command.words.length === length).map(({ kind }) => kind))];
  return task(kinds, kinds, filtersOf(words.slice(length), TASK_SELECTORS));
}

/** `./ci.sh`, `bash ci.sh` and `/project/ci.sh` are the same command. */
function comparable({ name, args }: Step): string[] {
  const [program, ...rest] = among("bash sh zsh", name) && args.length > 0 ? skipOptions(args) : [name, ...args];
  return [programName(program), ...rest.map((word) => word.startsWith("./") ? word.slice(2) : word)];
}

function asTool(name: string, args: string[]): Check | undefined {
  if (name === "python" && programName(args[0]) === "manage.py") return asTool("manage.py", args.slice(1));
  const subcommand = among("node tsx", name) && args.includes("--test")
    ? "--test"
    : args.find((word) => word[0] !== "+");
  const paired = entry(RUNNERS, `${name} ${subcommand}`);
  const runner = paired ?? entry(RUNNERS, name);
  if (!runner) return undefined;
  if (name === "cargo" && args.includes("--no-run")) return asTool(name, ["build"]);
  const rest = paired ? args.slice(args.indexOf(subcommand ?? "") + 1) : args;
  const filters = among("git docker", name) ? [] : filtersOf(rest, runner.selectors);
  const { kinds, reports, silent } = runner;
  return { via: "tool", kinds, aims: kinds.slice(0, 1), reports, silent, filters };
}

function asBuildTool(name: string, args: string[]): Check | undefined {
  const tool = entry(BUILD_TOOLS, name);
  if (!tool) return undefined;
  const goals = ` ${args.filter((word) => word.length < 100).join(" ")} `;
  if (!tool.tests.test(goals) && !tool.builds.test(goals)) return undefined;
  const testing = tool.tests.test(goals) && !tool.skipsTests.test(goals);
  const kinds: CheckKind[] = testing ? ["test", "build", "types"] : ["build", "types"];
  return {
    via: "tool",
    kinds,
    aims: kinds.slice(0, testing && !args.includes("test") ? 2 : 1),
    reports: tool.reports.slice(testing ? 0 : 1),
    silent: hasOption(args, "", "-q --quiet"),
    filters: optionValues(args, tool.selectors),
  };
}

function asCi(name: string, args: string[]): Check | undefined {
  const looks = /^(?:run (?:watch|view|list)|pr checks)|statusCheckRollup|check-runs|actions\/runs/;
  if (name !== "gh" || !looks.test(args.join(" "))) return undefined;
  return { via: "ci", kinds: ANY_CHECK, aims: ANY_CHECK, filters: [] };
}

function asTask(name: string, args: string[]): Check | undefined {
  const call = taskCall(name, args);
  const script: Check = { via: "script", kinds: [], aims: ANY_CHECK, filters: args.filter(isTestFile) };
  if (!call) return script;
  const [first = ""] = call.names;
  // These run a dependency's program when no script has that name.
  const tool = among("pnpm yarn bun", name) ? asTool(first, call.args) : undefined;
  if (tool) return { ...tool, filters: [...call.packages, ...tool.filters] };
  const named = call.names.map(taskKinds);
  if (named.length > 0 && named.every((kinds) => kinds?.length === 0)) return undefined;
  const kinds = [...new Set(named.flatMap((each) => each ?? []))];
  if (kinds.length === 0) return script;
  const aims = [...new Set(named.flatMap((each) => each === ANY_CHECK ? each : each?.slice(0, 1) ?? []))];
  const suites = call.names.length === 1 ? taskSuites(first) : [];
  // A bare `make` may check anything, but is run to build.
  const isDefault = name === "make" && first === "all";
  return task(kinds, isDefault ? ["build"] : aims, [
    ...new Set([...call.packages, ...suites, ...filtersOf(call.args, TASK_SELECTORS)]),
  ]);
}

function task(kinds: CheckKind[], aims: CheckKind[], filters: string[]): Check {
  return { via: "task", kinds, aims, silent: !aims.includes("test"), filters };
}
