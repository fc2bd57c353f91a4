import { dirname, resolve } from "pathe";
import { displayPath } from "../host/places.ts";
import { readFindings } from "../memory/findings.ts";
import { readRoutes } from "../memory/routes.ts";
import { storeProblems, storeSummary } from "../memory/summary.ts";
import { renderPage } from "../report/page.ts";
import { summarise } from "../report/summary.ts";
import { messageOf, unlessMissing } from "../store/errors.ts";
import { count } from "../store/text.ts";
import { ruleMeanings } from "../verify/rules/index.ts";
import type { Call } from "./command.ts";
import { print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";

const DEFAULT_FILE = "kasidit-report.html";

export async function run({ values: { out }, switches }: Call): Promise<void> {
  const places = commandPlaces();
  const summary = summarise(readRoutes(places.center), readFindings(places.center), Date.now());
  for (const problem of storeProblems(storeSummary(places))) warn(problem);
  const json = switches.has("json");
  const path = resolve(Deno.cwd(), out ?? DEFAULT_FILE);
  if (out || !json) writePage(path, renderPage(summary, await ruleMeanings()), Boolean(out));
  if (json) printJson(summary);
  else print(`Wrote ${displayPath(path, places)} (${count(summary.overall.missions, "mission")})`);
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
