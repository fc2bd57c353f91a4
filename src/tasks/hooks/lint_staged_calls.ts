import { TASK_FILES } from "../files.ts";
import type { TaskProject } from "../project.ts";
import { needing, type Steps } from "../task.ts";

/** A call that leaves the choice of config to lint-staged. */
const CALL =
  /^(?:(?:exec|npx|bunx|pnpm|pnpx|npm|yarn|bun|run|dlx|x|-y|--[\w-]*) )*(?:\S*\/)?lint-staged(?: (?:-[qvr]|-p|--(?!config|cwd)[\w=-]+|false|true|\d+))*(?: \|\| exit(?: 1| \$\?)?)?$/;

function callsLintStaged(command: string): boolean {
  return command.length < 200 && CALL.test(command);
}

/** Turns each plain call of lint-staged into a need, so that its own commands are seen. */
export async function withoutLintStaged(project: TaskProject, steps: Steps, folder: string): Promise<Steps> {
  const { commands = [], needs = [] } = steps;
  const kept = commands.map((command) =>
    // After a `cd`, another folder's config may apply.
    /\bcd /.test(command) ? command : command.split("\n").map(withoutCalls).filter(Boolean).join("\n")
  );
  if (kept.every((command, at) => command === commands[at]) || !commands.some((text) => text.includes("-staged"))) {
    return steps;
  }
  const file = project.first(folder, TASK_FILES["lint-staged"]);
  if (!file || !await (await import("../formats/lint_staged.ts")).readTasks(project, file, folder)) return steps;
  return {
    ...steps,
    commands: kept,
    needs: [...needs, ...needing("lint-staged", ["lint-staged"], folder).needs ?? []],
  };
}

function withoutCalls(line: string): string {
  return line.split(" && ").filter((link) => !callsLintStaged(link.trimEnd())).join(" && ");
}
