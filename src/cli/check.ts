import { describeRuns, shownCommand, summaryLine } from "../checks/describe.ts";
import { projectChecks } from "../checks/discover.ts";
import type { ProjectCheck } from "../checks/finding/folder.ts";
import { fingerprintTree } from "../checks/fingerprint.ts";
import { readResults } from "../checks/results.ts";
import { checkRoot, layersForChecks } from "../checks/root.ts";
import { type CheckReport, runChecks, type RunRequest } from "../checks/run.ts";
import { type CheckStanding, standingOf } from "../checks/standing.ts";
import { CHECK_KINDS, type ProjectCheckKind } from "../mode/config.ts";
import { problemsOf, resolveSettings } from "../mode/resolve.ts";
import { type JsonObject, timestamp } from "../store/json.ts";
import { takeFaults } from "../store/error_log.ts";
import { maskSecrets } from "../store/secrets.ts";
import { columns } from "../store/text.ts";
import { type CommandLine, oneOf, UsageError } from "./command.ts";
import { print, printJson, warn, withProgress } from "./output.ts";
import { commandPlaces } from "./places.ts";

const DEFAULT_TIMEOUT_SECONDS = 1800;
const MAX_TIMEOUT_SECONDS = 86_400;
const PROGRESS_MS = 250;
const INTERRUPTIONS: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM", "SIGHUP"];

export async function run({ words, switches, values }: CommandLine): Promise<number> {
  const asked = [...new Set(words.map((word) => oneOf(word, CHECK_KINDS, "kind")))];
  const timeoutSeconds = readTimeout(values.timeout);
  const places = commandPlaces();
  const [center, root] = [places.center, checkRoot(places, Deno.cwd())];
  const layers = await layersForChecks(places, root);
  problemsOf(layers).forEach((problem) => warn(problem));
  const checks = await projectChecks(root, resolveSettings(layers).checks);
  const kinds = asked.length > 0 ? asked : checks.map(({ kind }) => kind);
  const absent = asked.filter((kind) => !checks.some((check) => check.kind === kind));
  if (checks.length === 0 || absent.length > 0) warn(howToName(root, absent));

  if (switches.has("list") || checks.length === 0) {
    const listed = checks.filter(({ kind }) => kinds.includes(kind));
    const standing = await standingOf(listed, readResults(center, root), () => fingerprintTree(root));
    const rows = standing.map((
      { kind, state, command, source },
    ) => [kind, state, shownCommand(command), `(${source})`]);
    if (switches.has("json")) printJson({ project: root, checks: byKind(standing) });
    else if (rows.length > 0) print(columns(rows));
    return switches.has("list") ? 0 : 1;
  }

  const reports = await runAloud({ center, root, checks, kinds, timeoutSeconds, force: switches.has("force") });
  takeFaults().slice(0, 1).forEach((fault) => warn(fault));
  const summary = summaryLine(reports, absent);
  try {
    if (switches.has("json")) printJson({ project: root, checks: byKind(reports), summary });
    else print([...describeRuns(reports, places), summary].join("\n"));
  } catch (error) {
    // A reader that has gone away must not turn a failure into exit code 0.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
  return absent.length === 0 && reports.every(({ run }) => run.outcome === "passed") ? 0 : 1;
}

function readTimeout(text: string | undefined): number {
  const seconds = Number(text ?? DEFAULT_TIMEOUT_SECONDS);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new UsageError(`"--timeout" needs a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}`);
}

function howToName(root: string, absent: ProjectCheckKind[]): string {
  const what = absent.length > 0 ? `${absent.join(" or ")} check` : "checks";
  return `found no ${what} in "${root}". Name the command in .kasidit/config.json, as in ` +
    `{ "checks": { "${absent[0] ?? "test"}": ["make ${absent[0] ?? "test"}"] } }`;
}

/** With progress at a terminal only: anywhere else the reader is a model or a script. */
function runAloud(request: Omit<RunRequest, "interruption" | "onStart">): Promise<CheckReport[]> {
  const interruption = new AbortController();
  for (const signal of INTERRUPTIONS) Deno.addSignalListener(signal, () => interruption.abort());
  return withProgress((report) => {
    let timer: ReturnType<typeof setInterval> | undefined;
    const onStart = (checks: ProjectCheck[]): void => {
      const [started, kinds] = [Date.now(), checks.map(({ kind }) => kind).join(", ")];
      const show = (): void => report(`running ${kinds}: ${Math.round((Date.now() - started) / 1000)} s`);
      clearInterval(timer);
      if (Deno.stderr.isTerminal()) timer = setInterval(show, PROGRESS_MS);
    };
    return runChecks({ ...request, interruption: interruption.signal, onStart }).finally(() => clearInterval(timer));
  });
}

function byKind(checks: (CheckStanding & Partial<CheckReport>)[]): JsonObject {
  return Object.fromEntries(checks.map(({ kind, state, command, source, result, run }) => [kind, {
    state,
    command: maskSecrets(command),
    source,
    time: result && timestamp(result.time),
    details: result?.details,
    outcome: run?.outcome,
    reused: run && (run.reused ?? false),
    exit_code: run?.exitCode,
    seconds: run?.seconds,
    excerpt: run?.excerpt,
    log: run?.logPath,
  }]));
}
