import { programName } from "../shell/words.ts";
import { GENERIC } from "./generic.ts";
import * as tools from "./index.ts";
import * as runners from "./task_runners/index.ts";
import type { TaskRunner } from "./task_runners/runner.ts";
import type { Report, Tool } from "./tool.ts";

export const TOOLS: Tool[] = Object.values(tools);
export const TASK_RUNNERS: TaskRunner[] = Object.values(runners);

/** Each report of a check on code, once. */
export const CODE_REPORTS: Report[] = [...new Set(TOOLS.flatMap(({ reports }) => reports))]
  .filter((report) => report !== GENERIC && report.kind !== "commit" && report.kind !== "push");

/** A record, and the arguments that are left once its command is taken out. */
export interface ToolInvocation<T> {
  record: T;
  args: string[];
}

export const findTool = finder(TOOLS);
export const findTaskRunner = finder(TASK_RUNNERS);

/** The tools that print this report. */
export function toolsWith(report: Report): Tool[] {
  return TOOLS.filter(({ reports }) => reports.includes(report));
}

function finder<T extends { commands: string[] }>(
  records: T[],
): (name: string, args: string[]) => ToolInvocation<T> | undefined {
  const table = new Map(records.flatMap((record) => record.commands.map((command) => [command, record])));
  return function find(name, args) {
    if (name === "python" && programName(args[0]) === "manage.py") return find("manage.py", args.slice(1));
    // A subcommand comes first, after a toolchain such as `+nightly`. A deciding option may stand anywhere.
    const first = args.findIndex((word) => word[0] !== "+");
    const at = args.findIndex((word, at) => (at === first || word.startsWith("--")) && table.has(`${name} ${word}`));
    const record = table.get(at < 0 ? name : `${name} ${args[at]}`);
    return record && { record, args: args.slice(at + 1) };
  };
}
