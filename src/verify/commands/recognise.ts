import { CHECK_KINDS, type OwnChecks } from "../../mode/config.ts";
import { parseLine } from "../shell/parse.ts";
import type { Place, Step } from "../shell/step.ts";
import { among, programName, skipOptions } from "../shell/words.ts";
import { unwrap } from "../shell/wrappers.ts";
import { HOOK_MANAGERS } from "../tools/hook_managers.ts";
import { findTaskRunner, findTool } from "../tools/lookup.ts";
import type { Tool } from "../tools/tool.ts";
import { looksAtCi } from "./ci.ts";
import type { CheckKind } from "./effect.ts";
import { filtersOf, PASSED_ON } from "./filters.ts";
import { isChore } from "./programs.ts";
import { type TaskCall, taskCall } from "./task_calls.ts";

/** What a step is, going by its words alone. */
export type Recognised =
  | { via: "tool"; tool: Tool; filters: string[]; place: Place }
  | { via: "task"; call: TaskCall }
  /** One of the `checks` of a config file. */
  | { via: "own"; kinds: CheckKind[]; filters: string[] }
  /** Git's hooks, run without git. */
  | { via: "hooks" }
  | { via: "ci" }
  /** Anything else. `kinds` is given where its record says what it may check. */
  | { via: "script"; kinds?: CheckKind[] };

export interface OwnCommand {
  kind: CheckKind;
  words: string[];
}

/** With one of these, a runner checks nothing. */
const NO_RUN_OPTIONS = "--version --help -h --collect-only --co --list -list --listTests --list-tests --dry-run " +
  "--showConfig --init --print-config --fixtures --listFilesOnly --clearCache --abort";
const MAX_LAUNCHERS = 3;

export function ownCommands(own: OwnChecks): OwnCommand[] {
  return CHECK_KINDS.flatMap((kind) =>
    (own[kind] ?? []).flatMap((command) => {
      const { steps } = parseLine(command, "/");
      const checks = steps.filter((step) => !isChore(step));
      return (checks.length > 0 ? checks : steps.slice(-1)).map((step) => ({ kind, words: comparable(step) }));
    })
  );
}

/** Undefined for a step that certainly checks nothing. */
export function recognise(step: Step, own: OwnCommand[], launchers = 0): Recognised | undefined {
  const { name, args, place } = step;
  if (name === "" || args.some((word) => among(NO_RUN_OPTIONS, word))) return undefined;
  const configured = asOwn(step, own);
  if (configured) return configured;
  const found = findTool(name, args);
  if (found) {
    const tool = { ...found.record, ...found.record.given?.(found.args) };
    if (tool.kinds.length === 0) return undefined;
    if (tool.incidental) return { via: "script", kinds: tool.kinds };
    return { via: "tool", tool, filters: filtersOf(found.args, tool, place.cwd), place };
  }
  if (looksAtCi(step)) return { via: "ci" };
  if (isChore(step)) return undefined;
  if (HOOK_MANAGERS.some(({ commands }) => commands.includes(name) || commands.includes(`${name} ${args[0]}`))) {
    return { via: "hooks" };
  }
  const call = taskCall(name, args, place);
  if (!call || call.names.length === 0) return { via: "script" };
  if (call.runner.echoes && args.includes("-n")) return undefined;
  const program = launchers < MAX_LAUNCHERS && launched(step, call);
  if (!program) return { via: "task", call };
  const inner = recognise(program, [], launchers + 1);
  return inner?.via === "tool" ? { ...inner, filters: [...call.packages, ...inner.filters] } : inner;
}

/** `pnpm vitest` and `yarn turbo test` run an installed program, and `bun scripts/x.ts` a file. */
function launched(step: Step, { runner, names, args, place }: TaskCall): Step | undefined {
  if (!runner.runsPrograms) return undefined;
  const [program = "", ...rest] = unwrap([...names, ...args]).words;
  const name = programName(program);
  const isProgram = /\.\w+$|\//.test(program) || findTool(name, rest) || findTaskRunner(name, rest);
  return isProgram ? { ...step, program, name, args: rest, place } : undefined;
}

/** The longest configured command that the step starts with. */
function asOwn(step: Step, own: OwnCommand[]): Recognised | undefined {
  const words = comparable(step);
  const matches = own.filter((command) => command.words.every((word, at) => word === words[at]));
  if (matches.length === 0) return undefined;
  const length = Math.max(...matches.map((command) => command.words.length));
  const kinds = [...new Set(matches.filter((command) => command.words.length === length).map(({ kind }) => kind))];
  return { via: "own", kinds, filters: filtersOf(words.slice(length), PASSED_ON, step.place.cwd) };
}

/** `./ci.sh`, `bash ci.sh` and `/project/ci.sh` are the same command. */
function comparable({ name, args }: Step): string[] {
  const [program, ...rest] = among("bash sh zsh", name) && args.length > 0 ? skipOptions(args) : [name, ...args];
  return [programName(program), ...rest.map((word) => word.startsWith("./") ? word.slice(2) : word)];
}
