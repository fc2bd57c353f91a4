import { programName } from "../shell/words.ts";
import { GENERIC } from "../tools/generic.ts";
import { CODE_REPORTS } from "../tools/lookup.ts";
import type { Report } from "../tools/tool.ts";
import type { Candidate, CheckCommand } from "./candidates.ts";
import type { CheckKind } from "./effect.ts";
import type { OutputVerdict } from "./output_verdict.ts";
import { printedIn } from "./printed.ts";
import { failedTasks, isIdle, lacksTask, reportsSuccess } from "./runner_messages.ts";
import { taskKinds } from "./task_names.ts";

const NOTHING: OutputVerdict = { outcome: "unknown", kinds: [] };
const MISSING: OutputVerdict = { outcome: "missing", kinds: [] };

const BANNER =
  /^(?:[>$] |\S+ \S+\$ |yarn run v|Finished in |Scope: |Done$|Exited with code 0|Done in |npm (?:warn|notice)|Task \S+ |make(?:\[\d+\])?: (?:Entering|Leaving)|warning )/i;
/** Node's last line after an uncaught exception. npm adds no word of its own. */
const CRASHED = /^Node\.js v\d+\.\d+\.\d+$/m;
const PROGRAM_MISSING =
  /(?:command not found: |no such file or directory: |No module named |Failed to spawn: `|Could not open input file: )(\S+?)`?$|(?:^|: )(\S+): (?:(?:command )?not found|No such file or directory)$/gm;

export function evidenceFor(candidate: Candidate, all: Candidate[]): OutputVerdict {
  const { check, view } = candidate;
  const printed = printedIn(view.lines);
  const { text } = printed;
  if (view.counted) return fromCount(candidate, text);
  const checks = all.filter((other) =>
    other !== candidate && other.view.lines === view.lines && other.check.via !== "script"
  );
  if (check.via === "script" && checks.length > 0) return NOTHING;
  const reports = reportsFor(check, checks.length === 0, text);
  const rivals = checks.filter((other) => reportsFor(other.check, false, text).some((each) => reports.includes(each)));
  const evidence = { ...fromReports(candidate, reports, text), contested: rivals.length > 0 };
  if (evidence.outcome === "failed" && rivals.length > 0 && (evidence.mixed || check.silent)) {
    const [rival] = rivals;
    const isFirst = !!rival && all.indexOf(candidate) < all.indexOf(rival);
    return rivals.length === 1 && evidence.mixed ? byOrder(evidence, reports, text, isFirst) : NOTHING;
  }
  if (check.via === "script") {
    return isMissing(candidate, text) || (check.call && lacksTask(printed)) ? MISSING : evidence;
  }
  const isTask = check.via === "task";
  const isOnlyTask = isTask && !checks.some((other) => other.check.via === "task");
  const failures = isTask ? failedTasks(printed) : undefined;
  const ownFailures = isOnlyTask ? failures : failures?.filter((name) => holdsTask(check, name));
  // A formatter's task, called beside this one, is no check, but may be what failed.
  const isChore = (name: string): boolean => taskKinds(name)?.length === 0 && !holdsTask(check, name);
  const isBlamed = isOnlyTask ? !!failures && (candidate.alone || !failures.some(isChore)) : !!ownFailures?.length;
  if (evidence.outcome === "failed") return { ...evidence, failedTasks: isBlamed ? ownFailures : undefined };
  if (evidence.outcome === "unknown") {
    if (isMissing(candidate, text) || (isOnlyTask && lacksTask(printed))) return MISSING;
    if (check.aims.includes("test") && isIdle(check, printed)) return { outcome: "empty", kinds: ["test"] };
    if (isOnlyTask && candidate.alone && CRASHED.test(text)) return { outcome: "failed", kinds: [] };
  }
  if (isBlamed && evidence.outcome !== "empty" && (candidate.alone || evidence.outcome === "unknown")) {
    return { ...evidence, outcome: "failed", kinds: [], failedTasks: ownFailures };
  }
  if (isOnlyTask && !failures && evidence.outcome !== "empty" && !view.lostEnd && reportsSuccess(printed)) {
    return { ...evidence, outcome: "passed", kinds: check.aims, allSucceeded: true };
  }
  if (evidence.outcome !== "unknown") return evidence;
  return !failures && check.silent && isQuiet(candidate, text) ? { outcome: "passed", kinds: [] } : NOTHING;
}

function holdsTask({ call, parts }: CheckCommand, name: string): boolean {
  return parts.some(({ task }) => task === name) || !!call?.names.some((own) => `${name}:`.startsWith(`${own}:`));
}

/**
 * Behind a task, the tools that it is known to run may speak, and those of its own kinds. If it is the only check, so
 * may any other that its unknown parts could have started.
 */
export function reportsFor({ via, tool, parts, aims }: CheckCommand, isOnlyCheck: boolean, text: string): Report[] {
  if (tool) return tool.reports;
  const called = parts.flatMap((part) => part.tool?.reports ?? []).filter((report) => report !== GENERIC);
  const isOpen = isOnlyCheck && parts.some((part) => !part.tool && (part.kinds.length > 0 || part.possible));
  const mayRun = (kind: CheckKind): boolean =>
    via === "script"
      ? kind === "test"
      : aims.includes(kind) || (isOpen && kind !== "build" && (kind !== "test" || aims.length > 1));
  const reports = [...new Set([...called, ...CODE_REPORTS.filter((each) => !each.onlyIfCalled && mayRun(each.kind))])];
  if (!aims.includes("test")) return reports;
  // A known runner's log may hold anything, so only a script of the project's own is read by the generic forms too.
  const hasOwnScript = parts.some(({ step, tool, kinds }) => step && !tool && kinds.includes("test"));
  const isRead = reports.some(({ kind, failed, passed }) =>
    kind === "test" && (failed?.test(text) || passed?.test(text))
  );
  return hasOwnScript || !isRead ? [...reports, GENERIC] : reports;
}

export function fromReports({ check, view, alone }: Candidate, reports: Report[], text: string): OutputVerdict {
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
  if (failed.length > 0) return { outcome: "failed", kinds: kindsOf(failed), mixed: passed.length > 0, failed, passed };
  // A task's tools are as good as called directly, once they are all known.
  const isKnown = check.parts.length > 0 && check.parts.every((part) => part.tool || (part.step && !part.kinds.length));
  const called = alone && isKnown ? check.parts.flatMap(({ tool }) => tool?.reports ?? []) : [];
  const suspects = called.filter((report) => report.suspect?.test(text));
  if (suspects.length > 0 && !passed.some(({ kind }) => kind !== "types")) {
    return { outcome: "failed", kinds: [], failed: suspects };
  }
  if (passed.length === 0 || (view.lostEnd && passed.some((report) => report.piecewise))) return NOTHING;
  return { outcome: "passed", kinds: kindsOf(passed), passed };
}

/** Two runs of one tool with nothing between them, one red and one green. */
function byOrder(
  { kinds, failed, passed }: OutputVerdict,
  reports: Report[],
  text: string,
  isFirst: boolean,
): OutputVerdict {
  const position = (outcome: "failed" | "passed"): number =>
    Math.min(...reports.map((report) => report[outcome]?.exec(text)?.index ?? Infinity));
  return position("failed") < position("passed") === isFirst
    ? { outcome: "failed", kinds, failed, contested: true }
    : { outcome: "passed", kinds, passed, contested: true };
}

/** `| grep -c "error TS"` and the like. */
function fromCount({ check, view }: Candidate, text: string): OutputVerdict {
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

function isQuiet({ view, alone }: Candidate, text: string): boolean {
  if (view.lossy) return false;
  const rest = text.split("\n").filter((line) => line !== "" && !BANNER.test(line));
  return alone
    ? rest.length === 0
    : !rest.some((line) => /(?<!\b0 )\b(?:error|fatal)|not found|^\S+:\d+:\d+: /i.test(line));
}
