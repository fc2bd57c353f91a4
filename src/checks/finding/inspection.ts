import { resolve } from "pathe";
import type { TaskProject } from "../../tasks/project.ts";
import { scriptSteps } from "../../tasks/script.ts";
import type { Task, TaskReader } from "../../tasks/tasks.ts";
import { expandLine, expandTask, type Part } from "../../verify/commands/expansion.ts";
import { parseLine } from "../../verify/shell/parse.ts";
import type { Step } from "../../verify/shell/step.ts";
import { among } from "../../verify/shell/words.ts";
import { isHazardousName, isHazardousStep, watchesOutsideCi } from "./hazards.ts";

/** What a task that is safe to run as a check really does. */
export interface Inspection {
  parts: Part[];
  /** It would watch unless `CI` is set. */
  needsCi: boolean;
}

const MAX_SCRIPTS = 10;
const MAX_TEXT = 20_000;

/** Undefined where the task, or anything that it starts, watches, fixes or ships. */
export async function inspect(project: TaskProject, reader: TaskReader, task: Task): Promise<Inspection | undefined> {
  const entered = new Set([task]);
  const tasks: TaskReader = {
    ...reader,
    async find(...wanted) {
      const found = await reader.find(...wanted);
      return found && (entered.add(found), found);
    },
  };
  const { parts } = await expandTask(task, { tasks, banners: [] });
  const all = [...parts];
  const scripts = new Set<string>();
  for (const { step } of all) {
    const file = step && scriptOf(step);
    if (!file || scripts.has(file) || scripts.add(file).size > MAX_SCRIPTS) continue;
    const [text = ""] = scriptSteps(project.text(file) ?? "").commands ?? [];
    all.push(...(await expandLine(text, step.place.cwd, { tasks, banners: [] })).parts);
  }
  // The expansion drops the calls of tasks, and with them an option passed on, as in `npm run lint -- --fix`.
  const written = [...entered].flatMap(({ commands, folder }) =>
    commands.flatMap((command) => parseLine(command.slice(0, MAX_TEXT), folder).steps)
  );
  const steps = all.flatMap(({ step }) => step ? [step] : []);
  const isHazardous = [...steps, ...written].flatMap(withInnerCommands).some(isHazardousStep) ||
    [...entered].some(({ name, commands }) => isHazardousName(name, commands)) ||
    all.some(({ step, task }) =>
      !step && task && ![...entered].some(({ name }) => name === task) && isHazardousName(task)
    );
  if (isHazardous) return undefined;
  const setsCi = written.some((step) => step.written.some((word) => /^CI=(?:true|1)$/.test(word)));
  return { parts, needsCi: !setsCi && steps.flatMap(withInnerCommands).some(watchesOutsideCi) };
}

function scriptOf({ program, name, args, place }: Step): string | undefined {
  const path = among("sh bash zsh", name) ? args.find((word) => !word.startsWith("-")) : program;
  return path && /\/|\.sh$/.test(path) && !/(?:gradlew|mvnw)$/.test(path) ? resolve(place.cwd, path) : undefined;
}

/** A step, and what it starts through its arguments: `pnpm vitest`, `xargs gofmt -w`, `concurrently "tsc -w"`. */
function withInnerCommands(step: Step): Pick<Step, "name" | "args">[] {
  const { name, args, place } = step;
  if (among("concurrently conc", name)) return [step, ...args.flatMap((line) => parseLine(line, place.cwd).steps)];
  if (!among("xargs find pnpm yarn bun php", name)) return [step];
  return args.slice(0, 12).flatMap((word, at) =>
    /^[-{]/.test(word) || (name === "find" && args[at - 1] !== "-exec")
      ? []
      : [{ name: word.slice(word.lastIndexOf("/") + 1), args: args.slice(at + 1) }]
  ).concat(step);
}
