import { shownCommand } from "../checks/describe.ts";
import { projectChecks } from "../checks/discover.ts";
import type { ProjectCheck } from "../checks/finding/folder.ts";
import { displayPath, type Places } from "../host/places.ts";
import { configPath, readConfig } from "../mode/config.ts";
import { readLayers, resolveSettings } from "../mode/resolve.ts";
import { saveChecks } from "../mode/save.ts";
import { type Component, versionsOf } from "../scaffold/components.ts";
import { ignorePrivateFiles } from "../scaffold/scaffold.ts";
import { statIfExists } from "../store/files.ts";
import { maskSecrets } from "../store/secrets.ts";
import { count } from "../store/text.ts";
import type { CommandLine } from "./command.ts";
import { print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";
import { describeScaffold, exitCodeOf, scaffoldAloud } from "./scaffold.ts";

const MAX_MANIFESTS = 20;
const MAX_PACKAGES = 25;

export async function run({ switches }: CommandLine): Promise<number> {
  const places = commandPlaces();
  const checks = await projectChecks(places.project, resolveSettings(await readLayers(places)).checks);
  if (switches.has("checks")) return writeChecks(places, checks, switches.has("json"));
  const result = await scaffoldAloud(places);
  result.notes[".gitignore"] = ignorePrivateFiles(places.project);
  const path = configPath(places, "global");
  const [global, project] = [await readConfig(places, "global"), await readConfig(places, "project")];
  [...global.problems, ...project.problems].forEach((problem) => warn(problem));
  const config = { path, exists: statIfExists(path) !== undefined, mode: global.config.mode ?? null };
  if (switches.has("json")) printJson({ ...result, global_config: config, checks: byKind(checks) });
  else {
    print(describeScaffold(result, places));
    print(checks.length > 0 ? ["checks:", ...checks.map(describeCheck)].join("\n") : "checks: none found");
    print(describeVersions(result.components));
    print(
      `global config: ${config.exists ? `mode ${config.mode ?? "not set"} (${displayPath(path, places)})` : "none"}`,
    );
  }
  return exitCodeOf(result);
}

async function writeChecks(places: Places, checks: ProjectCheck[], asJson: boolean): Promise<number> {
  const found = checks.filter(({ source }) => source !== "config");
  const path = configPath(places, "project");
  if (found.length > 0) {
    await saveChecks(places, Object.fromEntries(found.map(({ kind, command }) => [kind, [command]])));
  }
  if (asJson) printJson({ path, written: byKind(found) });
  else if (found.length > 0) print([`wrote to ${displayPath(path, places)}:`, ...found.map(describeCheck)].join("\n"));
  else print(`nothing to write: ${checks.length > 0 ? "the config names every check" : "no checks were found"}`);
  return 0;
}

function byKind(checks: ProjectCheck[]): Record<string, Pick<ProjectCheck, "command" | "source">> {
  return Object.fromEntries(
    checks.map(({ kind, command, source }) => [kind, { command: maskSecrets(command), source }]),
  );
}

function describeCheck({ kind, command, source }: ProjectCheck): string {
  return `  ${kind}: ${shownCommand(command)} (${source})`;
}

function describeVersions(components: Component[]): string {
  if (components.length === 0) return "versions: no manifest found";
  const lines = components.slice(0, MAX_MANIFESTS).map((component) => {
    const loose = component.packages.filter(({ locked }) => !locked).length;
    return `  ${component.manifest}: ${versionsOf(component, MAX_PACKAGES)}${
      loose > 0 ? ` (${loose} not locked)` : ""
    }`;
  });
  const rest = components.length - lines.length;
  return ["versions:", ...lines, ...(rest > 0 ? [`  and ${count(rest, "more manifest")}; --json lists all`] : [])].join(
    "\n",
  );
}
