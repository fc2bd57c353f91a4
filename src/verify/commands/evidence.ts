import type { CheckKind, RunOutcome } from "./effect.ts";
import type { Check } from "./recognise.ts";
import { type Report, REPORTS } from "./reports.ts";
import type { Step } from "../shell/step.ts";
import type { View } from "../shell/view.ts";
import { programName } from "../shell/words.ts";

/** A recognised step and the output that may be its own. */
export interface Candidate {
  step: Step;
  check: Check;
  view: View;
  /** No other step can have printed into its section. */
  alone: boolean;
}

/** What the output says, whatever the exit status was. */
export interface Evidence {
  outcome: RunOutcome;
  /** The kinds that the output speaks of. */
  kinds: CheckKind[];
  /** It shows a pass as well as a failure. */
  mixed?: boolean;
}

const NOTHING: Evidence = { outcome: "unknown", kinds: [] };
const MISSING: Evidence = { outcome: "missing", kinds: [] };

/** What Turborepo, pnpm, Docker Compose and `grep -n` put before a line. */
const PREFIX =
  /^(?:[\w@/.-]{1,60}[: ](?:test|build|lint|typecheck): |[\w.-]{1,60}-\d +\| |\d+:(?!\d+ +(?:error|warning)))/;
const BANNER =
  /^(?:[>$] |yarn run v|Done in |npm (?:warn|notice)|Task \S+ |make(?:\[\d+\])?: (?:Entering|Leaving)|warning )/i;
const TASK_FAILED =
  /^(?:make(?:\[\d+\])?: \*\*\* \[|\[?ELIFECYCLE|npm (?:error|ERR!) (?:Lifecycle|code|Test failed)|error Command failed|error: (?:Recipe .* failed|script .* exited)|Script .* returned with error code)/m;
/** Node's last line after an uncaught exception. npm adds no word of its own. */
const CRASHED = /^Node\.js v\d+\.\d+\.\d+$/m;
const TASK_MISSING =
  /Missing script: |^error:? (?:Command .* not found|Script not found|Justfile does not contain)|No rule to make target|^Task not found|^Error: no test specified|^npm (?:error|ERR!) enoent/m;
const MAKE_IDLE = /^make: (?:[`'](\S+)' is up to date|Nothing to be done for [`'](\S+)')\.$/m;
const PROGRAM_MISSING =
  /(?:command not found: |no such file or directory: |No module named |Failed to spawn: `|Could not open input file: )(\S+?)`?$|(?:^|: )(\S+): (?:(?:command )?not found|No such file or directory)$/gm;

export function evidenceFor(candidate: Candidate, all: Candidate[]): Evidence {
  const { check, view } = candidate;
  const neighbours = all.filter((other) => other !== candidate && other.view.lines === view.lines);
  const text = view.lines.map((line) => line.replace(PREFIX, "").trim()).filter(Boolean).join("\n") + "\n";
  if (view.counted) return fromCount(candidate, text);
  const checks = neighbours.filter((other) => other.check.via !== "script");
  if (check.via === "script" && checks.length > 0) return NOTHING;
  const reports = reportsFor(check, checks.length === 0);
  const rivals = checks.filter((other) => reportsFor(other.check, false).some((report) => reports.includes(report)));
  const evidence = fromReports(candidate, reports, text);
  if (evidence.outcome === "failed" && rivals.length > 0 && (evidence.mixed || check.silent)) {
    const [rival] = rivals;
    const isFirst = !!rival && all.indexOf(candidate) < all.indexOf(rival);
    return rivals.length === 1 && evidence.mixed ? byOrder(evidence, reports, text, isFirst) : NOTHING;
  }
  if (check.via === "script" && isMissing(candidate, text)) return MISSING;
  if (check.via === "script" || evidence.outcome === "failed") return evidence;
  const taskFailed = check.via === "task" && TASK_FAILED.test(text);
  if (evidence.outcome !== "unknown") {
    return taskFailed && candidate.alone && evidence.outcome === "passed" ? NOTHING : evidence;
  }
  const isOnlyTask = check.via === "task" && !checks.some((other) => other.check.via === "task");
  if (isMissing(candidate, text) || (isOnlyTask && TASK_MISSING.test(text))) return MISSING;
  if (check.aims.includes("test") && ranNothing(candidate, text)) return { outcome: "empty", kinds: ["test"] };
  if (isOnlyTask && candidate.alone && CRASHED.test(text)) return { outcome: "failed", kinds: [] };
  if (taskFailed) return isOnlyTask ? { outcome: "failed", kinds: [] } : NOTHING;
  return check.silent && isQuiet(candidate, text) ? { outcome: "passed", kinds: [] } : NOTHING;
}

/** Behind a task, the tools of its own kind may speak; the type checkers too, if no other check can have run them. */
function reportsFor({ via, reports, aims }: Check, isOnlyCheck: boolean): Report[] {
  if (reports) return reports.map((name) => REPORTS[name]);
  const all: Report[] = Object.values(REPORTS);
  if (via === "script") return all.filter(({ kind }) => kind === "test");
  return all.filter(({ kind }) => aims.includes(kind) || (isOnlyCheck && kind === "types" && !aims.includes("test")));
}

function fromReports({ check, view, alone }: Candidate, reports: Report[], text: string): Evidence {
  if (text === "\n") return NOTHING;
  const kindsOf = (matching: Report[]): CheckKind[] => [...new Set(matching.map(({ kind }) => kind))];
  const failed = reports.filter((report) => report.failed?.test(text));
  const passed = reports.filter((report) => {
    const at = report.passed?.exec(text)?.index;
    return at !== undefined && !(at === 0 && report.failsAbove && view.lostStart && !view.searched);
  });
  const empty = passed.some(({ kind }) => kind === "test")
    ? undefined
    : reports.find((report) => report.empty?.test(text));
  if (empty && !failed.some(({ kind }) => kind === "test")) {
    // The last package often has no tests, and these tools end with the failure if there is one.
    if (!empty.piecewise || !(view.lostStart || view.lostEnd)) return { outcome: "empty", kinds: ["test"] };
    const isEnd = !view.lostEnd && !view.searched && check.filters.length === 0 && !/^error/m.test(text);
    if (failed.length === 0) return isEnd ? { outcome: "passed", kinds: ["test"] } : NOTHING;
  }
  if (failed.length > 0) return { outcome: "failed", kinds: kindsOf(failed), mixed: passed.length > 0 };
  const suspect = alone && check.via === "tool" && reports.some((report) => report.suspect?.test(text));
  if (suspect && !passed.some(({ kind }) => kind !== "types")) return { outcome: "failed", kinds: [] };
  if (passed.length === 0 || (view.lostEnd && passed.some((report) => report.piecewise))) return NOTHING;
  return { outcome: "passed", kinds: kindsOf(passed) };
}

/** Two runs of one tool with nothing between them, one red and one green. */
function byOrder({ kinds }: Evidence, reports: Report[], text: string, isFirst: boolean): Evidence {
  const position = (outcome: "failed" | "passed"): number =>
    Math.min(...reports.map((report) => report[outcome]?.exec(text)?.index ?? Infinity));
  return { outcome: position("failed") < position("passed") === isFirst ? "failed" : "passed", kinds };
}

/** `| grep -c "error TS"` and the like. */
function fromCount({ check, view }: Candidate, text: string): Evidence {
  if (text === "0\n") return check.silent && !view.lossy ? { outcome: "passed", kinds: [] } : NOTHING;
  const countsFailures = /^\^?(?:error TS|FAILED|not ok)$/.test(view.searched ?? "") &&
    !view.carriers.some(({ args }) => args.some((word) => /^-[a-z]{0,4}[iv]/.test(word)));
  return countsFailures && /^\d+\n$/.test(text) ? { outcome: "failed", kinds: [] } : NOTHING;
}

function isMissing({ step, check, alone }: Candidate, text: string): boolean {
  return [...text.matchAll(PROGRAM_MISSING)].some(([line, after, before]) => {
    const name = programName(after ?? before);
    if (name === step.name || name === programName(step.written[0])) return true;
    return check.via === "task" && alone && line.includes("not found");
  });
}

/** A target that is not `.PHONY` does nothing while a file or folder has its name, as `test/` does. */
function ranNothing({ step }: Candidate, text: string): boolean {
  return step.name === "make" && step.args.some((target) => MAKE_IDLE.exec(text)?.slice(1).includes(target));
}

function isQuiet({ view, alone }: Candidate, text: string): boolean {
  if (view.lossy) return false;
  const rest = text.split("\n").filter((line) => line !== "" && !BANNER.test(line));
  return alone
    ? rest.length === 0
    : !rest.some((line) => /(?<!\b0 )\b(?:error|fatal)|not found|^\S+:\d+:\d+: /i.test(line));
}
