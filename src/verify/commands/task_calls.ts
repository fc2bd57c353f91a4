import { moveTo, type Place } from "../shell/step.ts";
import { among, operands, optionValues, skipOptions } from "../shell/words.ts";
import { findTaskRunner } from "../tools/lookup.ts";
import type { TaskRunner } from "../tools/task_runners/runner.ts";

/** A call of the project's named tasks: `npm run lint`, `make test`. */
export interface TaskCall {
  runner: TaskRunner;
  names: string[];
  /** No task was named, and `names` holds what the default is taken to be. */
  byDefault: boolean;
  /** What is passed on to the task. */
  args: string[];
  /** The workspace packages that it is limited to. */
  packages: string[];
  /** It runs in every package of the workspace. */
  everywhere: boolean;
  place: Place;
}

const MAX_NAMES = 20;

export function taskCall(program: string, written: string[], from: Place): TaskCall | undefined {
  const found = findTaskRunner(program, written);
  if (!found) return undefined;
  const { record: runner } = found;
  const all = runner.rewrite?.(found.args) ?? found.args;
  const end = all.includes("--") ? all.indexOf("--") : all.length;
  const valued = [runner.valued, runner.packages, runner.folder, runner.named].join(" ");
  let rest = skipOptions(all, valued);
  if (among(runner.verbs ?? "", rest[0])) rest = skipOptions(rest.slice(1), valued);

  // A runner that also runs programs passes on all that follows the name.
  const own = all.slice(0, runner.runsPrograms ? all.length - rest.length : end);
  const passedOn = all.slice(end + 1);
  const [names, args] = runner.named
    ? [[...new Set(optionValues(own, runner.named).flatMap((value) => value.split(",")))], passedOn]
    : runner.several
    ? [
      operands(rest.slice(0, rest.length - (all.length - end)), valued).filter((word) => !/=|^\d+$/.test(word)),
      passedOn,
    ]
    : [rest.slice(0, 1), rest.slice(1)];
  const selected = optionValues(own, runner.packages ?? "");
  const isAll = (selector: string): boolean => /^(?:\.\/\w+\/|@[\w-]+\/)?\*{1,2}$/.test(selector);
  const [folder] = optionValues(own, runner.folder ?? "");
  const byDefault = names.length === 0 && !!runner.defaultName;
  return {
    runner,
    names: byDefault ? [runner.defaultName!] : names.slice(0, MAX_NAMES),
    byDefault,
    args,
    packages: selected.filter((selector) => !isAll(selector)),
    everywhere: selected.some(isAll) || own.some((word) => among(runner.everywhere ?? "", word)),
    place: folder ? moveTo(folder, from) : from,
  };
}
