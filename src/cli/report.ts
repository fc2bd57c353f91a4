import { dirname, resolve } from "pathe";
import { displayPath, type Places } from "../host/places.ts";
import { keptTranscripts } from "../host/transcript/locate.ts";
import { readFindings } from "../memory/findings.ts";
import { readRoutes } from "../history/routes.ts";
import { storeProblems, storeSummary } from "../inventory/summary.ts";
import { type ConversationSummary, summariseConversations } from "../report/conversation_summary.ts";
import { renderPage, type ReportData } from "../report/page.ts";
import { summarise } from "../report/summary.ts";
import { timeOf } from "../report/timeline.ts";
import { messageOf, unlessMissing } from "../store/errors.ts";
import { statIfExists } from "../store/files.ts";
import { timestamp } from "../store/json.ts";
import { findProject, mainCheckout, realPath } from "../store/project.ts";
import { count } from "../store/text.ts";
import { ruleMeanings } from "../verify/rules/index.ts";
import { type CommandLine, UsageError } from "./command.ts";
import { print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";
import type { Filter } from "./reading/report_file.ts";
import { readTranscripts } from "./reading/threads.ts";
import { parseSince } from "./since.ts";

const DEFAULT_FILE = "kasidit-report.html";

export async function run({ values: { out, project, since }, switches }: CommandLine): Promise<void> {
  if (switches.has("records-only") && (project || switches.has("prompts"))) {
    throw new UsageError(`"--${project ? "project" : "prompts"}" needs conversations: records hold no path or prompt`);
  }
  const places = commandPlaces();
  const filter: Filter = { since: parseSince(since), project: project && projectAt(project, places) };
  const isRecent = ({ ts }: { ts: string }): boolean => !since || timeOf(ts) >= filter.since;
  const report: ReportData = {
    ...summarise(readRoutes(places.center).filter(isRecent), readFindings(places.center).filter(isRecent), Date.now()),
    filter: { since: since ? timestamp(filter.since) : null, project: filter.project ?? null },
  };
  for (const problem of storeProblems(storeSummary(places))) warn(problem);
  if (!switches.has("records-only")) report.conversations = await readPast(places, filter, switches.has("prompts"));
  const json = switches.has("json");
  const path = resolve(Deno.cwd(), out ?? DEFAULT_FILE);
  if (out || !json) writePage(path, renderPage(report, await ruleMeanings()), Boolean(out));
  if (json) printJson(report);
  else print(`Wrote ${displayPath(path, places)} (${describe(report)})`);
}

/** A folder that is gone may still have conversations, and must not stand for the repository around it. */
function projectAt(folder: string, { home }: Places): string {
  const path = resolve(Deno.cwd(), folder);
  return statIfExists(path)?.isDirectory ? mainCheckout(findProject(path, realPath(home))) : path;
}

async function readPast(places: Places, filter: Filter, quotes: boolean): Promise<ConversationSummary> {
  const unlisted: string[] = [];
  const paths = keptTranscripts((folder, error) => unlisted.push(`cannot read "${folder}": ${messageOf(error)}`));
  const { results, errors } = await readTranscripts(paths, "read", { ...filter, places });
  const past = { conversations: results.flat(), errors: [...unlisted, ...errors] };
  past.errors.forEach(warn);
  if (filter.project && !past.conversations.length) {
    const nothing = `no conversation found for "${filter.project}"${filter.since ? " in this period" : ""}`;
    if (!statIfExists(filter.project)?.isDirectory) throw new Error(`${nothing}, and it is not a folder`);
    warn(nothing);
  }
  return summariseConversations(past, quotes);
}

function describe({ overall, conversations }: ReportData): string {
  const recorded = count(overall.missions, "mission");
  if (!conversations?.overall.conversations) return recorded;
  const { missions, conversations: read } = conversations.overall;
  return `${count(missions, "mission")} in ${count(read, "past conversation")}; ${recorded} recorded`;
}

function writePage(path: string, page: string, namedByUser: boolean): void {
  try {
    // A cloned repository could hold a link of the default name to any of the user's files.
    if (!namedByUser && unlessMissing(() => Deno.lstatSync(path))?.isSymlink) {
      throw new Error("it is a link; name a file with --out");
    }
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeTextFileSync(path, page);
  } catch (cause) {
    throw new Error(`cannot write the report to "${path}": ${messageOf(cause)}`, { cause });
  }
}
