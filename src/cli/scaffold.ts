import { observe } from "../store/observer.ts";
import { displayPath, type Places } from "../host/places.ts";
import { type Scaffold, scaffold } from "../scaffold/scaffold.ts";
import { columns, count } from "../store/text.ts";
import type { CommandLine } from "./command.ts";
import { print, printJson, warn, withProgress } from "./output.ts";
import { commandPlaces } from "./places.ts";

export async function run({ switches }: CommandLine): Promise<number> {
  const places = commandPlaces();
  const result = await scaffoldAloud(places);
  if (switches.has("json")) printJson(result);
  else print(describeScaffold(result, places));
  return exitCodeOf(result);
}

/** Scaffolds with progress and warnings on stderr. */
export async function scaffoldAloud(places: Places): Promise<Scaffold> {
  const [result, problems] = await withProgress(async (report) => {
    const observer = observe(report);
    return [await scaffold(places, observer), observer.problems] as const;
  });
  problems.forEach((problem) => warn(problem));
  return result;
}

export function describeScaffold({ project, files, byFolder, stacks, notes }: Scaffold, places: Places): string {
  const facts = [count(files, "file") + (byFolder ? ", summarised by folder" : ""), stacks.join(", ")].filter(Boolean);
  const rows = Object.entries(notes).map(([name, outcome]) => [
    outcome,
    `.kasidit/${name}${outcome === "kept" ? " (yours; remove it to have one generated)" : ""}`,
  ]);
  return `${displayPath(project, places)}: ${facts.join("; ")}\n${columns(rows, "  ")}`;
}

export function exitCodeOf({ notes }: Scaffold): number {
  return Object.values(notes).includes("failed") ? 1 : 0;
}
