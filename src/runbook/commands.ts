import type { Run, TranscriptEvent } from "../host/transcript/events.ts";
import { analyseRun } from "../verify/commands/analyse.ts";
import type { ProjectKnowledge } from "../verify/commands/candidates.ts";
import { parseLine } from "../verify/shell/parse.ts";
import type { Step } from "../verify/shell/step.ts";
import { workingStart } from "./chain.ts";
import { isLook } from "./looks.ts";

/** What a program says when it fails, which counts where a pipe or a `;` hid its exit status. */
const COMPLAINT =
  /^(?:fatal|error|Error|ERROR|npm (?:ERR!|error)|Traceback|panic)[: ]|: command not found$|: No such file or directory$|^make(?:\[\d+\])?: \*\*\*/m;
/** Only trims what the model is shown. */
const VIEWING = /(?: 2>&1)?(?: ?\| ?(?:(?:tail|head)(?: -n)?(?: -?\d+)?|cat))*$/;

export interface RunbookCommand {
  line: string;
  cwd: string;
  /** It only tests, lints or builds, so running it again adds nothing. */
  isCheck: boolean;
  inBackground: boolean;
}

export interface Procedure {
  commands: RunbookCommand[];
  failed: number;
}

/** The commands among the events that did something and did not fail, in order. */
export async function procedureOf(events: TranscriptEvent[], project: ProjectKnowledge): Promise<Procedure> {
  const runs = events.filter((event): event is TranscriptEvent & Run => event.type === "run");
  const procedure: Procedure = { commands: [], failed: 0 };
  for (const [at, begun] of runs.entries()) {
    if (!doesSomething(begun)) continue;
    const { steps } = parseLine(begun.command, begun.cwd);
    const inBackground = begun.status === "background";
    const ended = inBackground &&
      runs.slice(at).find(({ started, command }) => started !== undefined && command === begun.command);
    const run = ended || begun;
    const effects = await analyseRun(run, project);
    const checks = effects.filter((effect) => effect.type === "check");
    const isProven = checks.length > 0 && checks.every(({ outcome }) => outcome === "passed");
    const hasFailed = run.status === "failed" || run.status === "interrupted" ||
      checks.some(({ outcome }) => outcome !== "passed" && outcome !== "unknown") ||
      (!isProven && steps.length > 1 && COMPLAINT.test(run.output));
    if (hasFailed) procedure.failed++;
    const later = runs.slice(at + 1);
    const worked = hasFailed ? workingStart(run, checks, later.find(doesSomething)) : begun.command;
    // A retry of the whole line brings its start with it.
    if (hasFailed && later.some(({ command }) => worked && command.startsWith(worked))) continue;
    const deeds = deedsOf(worked ?? "", begun.cwd);
    if (!worked || deeds.length === 0) continue;
    const held = hasFailed ? checks.filter(({ outcome }) => outcome === "passed") : checks;
    const isCheck = held.length >= deeds.length &&
      held.every(({ kinds }) => !kinds.includes("commit") && !kinds.includes("push"));
    const line = worked.trim().replace(VIEWING, "");
    append(procedure.commands, { line, cwd: begun.cwd, isCheck, inBackground: run.status === "background" });
  }
  return procedure;
}

function doesSomething({ started, byEditor, command, cwd }: Run): boolean {
  return started === undefined && !byEditor && deedsOf(command, cwd).length > 0;
}

function deedsOf(line: string, cwd: string): Step[] {
  return parseLine(line, cwd).steps.filter((step) => !isLook(step));
}

/** A command that is repeated with only checks in between was being retried, and its last run is the one that counts. */
function append(commands: RunbookCommand[], command: RunbookCommand): void {
  const from = Math.max(0, commands.findLastIndex(({ isCheck }) => !isCheck));
  const repeat = commands.findIndex(({ line, cwd }, at) => at >= from && line === command.line && cwd === command.cwd);
  if (repeat >= 0) commands.splice(repeat, 1);
  commands.push(command);
}
