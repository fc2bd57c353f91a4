import { displayPath, type Places } from "../host/places.ts";
import { maskSecrets } from "../store/secrets.ts";
import { clip } from "../store/text.ts";
import type { CheckReport, CommandRun } from "./run.ts";

const MAX_NAMES = 3;
const MAX_COMMAND = 200;

/** The verifier reads this line, so its form is fixed. */
export function summaryLine(reports: CheckReport[], absentKinds: string[]): string {
  const parts = reports.map((report) => `${report.kind} ${isOutdated(report) ? "stale" : report.run.outcome}`);
  return `[kasidit-check] ${[...parts, ...absentKinds.map((kind) => `${kind} not-run`)].join(", ")}`;
}

/** A line for each command, and under a failure the telling part of its output. */
export function describeRuns(reports: CheckReport[], places: Places): string[] {
  return [...new Set(reports.map(({ run }) => run))].flatMap((run) => {
    const sharing = reports.filter((report) => report.run === run);
    const heading = `${sharing.map(({ kind }) => kind).join(", ")}: \`${shownCommand(run.command)}\` ${ending(run)}`;
    if (run.outcome === "passed") return [heading + caveat(sharing)];
    // The bar keeps a runner's text from passing for Kasidit's.
    const excerpt = run.excerpt?.map((line) => `  | ${line}`) ?? [];
    return [heading, ...excerpt, ...(run.logPath ? [`  log: ${displayPath(run.logPath, places)}`] : [])];
  });
}

/** On one line, and masked. */
export function shownCommand(command: string): string {
  return clip(maskSecrets(command).replace(/\s+/g, " "), MAX_COMMAND);
}

function ending({ outcome, reused, seconds, exitCode, details }: CommandRun): string {
  const time = `${seconds?.toFixed(1)} s`;
  switch (outcome) {
    case "passed":
      return reused ? "passed; reused, as the tree is unchanged (--force runs it again)" : `passed in ${time}`;
    case "failed":
      return `failed in ${time} with exit code ${exitCode}${details?.startsWith("exit code") ? "" : ` (${details})`}`;
    case "timed-out":
      return `${details} (--timeout SECONDS allows more)`;
    case "interrupted":
      return `was interrupted after ${time}`;
    case "not-run":
      return "was not started";
  }
}

function caveat(sharing: CheckReport[]): string {
  if (!sharing[0]?.changed) return ", but the project's files could not all be read, so the pass will not be kept";
  const changed = sharing.find(isOutdated)?.changed;
  if (!changed) return "";
  const names = changed.slice(0, MAX_NAMES).map((path) => maskSecrets(path).replace(/\s/g, " ")).join(", ");
  const more = changed.length > MAX_NAMES ? ` and ${changed.length - MAX_NAMES} more` : "";
  return `, but ${names}${more} changed meanwhile: run it again`;
}

function isOutdated({ run, state, changed = [] }: CheckReport): boolean {
  return run.outcome === "passed" && state === "stale" && changed.length > 0;
}
