import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { basename } from "pathe";
import { DEFAULT_HOST, hostNamed } from "../host/hosts.ts";
import { displayPath, locatePlaces, type Places } from "../host/places.ts";
import { guarded } from "../host/setup/diagnosis.ts";
import { loadSetup, loadSetups } from "../host/setup/load.ts";
import { SAMPLE_PROMPT } from "../host/setup/samples.ts";
import { installCommand, type Setup } from "../host/setup/setup.ts";
import { changesAnything, type FileChange } from "../install/change.ts";
import { checkCenter } from "../install/doctor/data.ts";
import { checkSettings } from "../install/doctor/examine.ts";
import { checkPath, findOnPath } from "../install/doctor/programs.ts";
import { FIRST_RUN_QUESTION, isFirstRun, levelForAnswer, savedMode } from "../install/first_mode.ts";
import { install, type InstallPlan, isUpdating, planInstall, routeSample } from "../install/install.ts";
import { isInUse, surveySettings } from "../install/survey.ts";
import { type Level, parseLevel } from "../mode/levels.ts";
import { saveMode } from "../mode/save.ts";
import { unlessDenied } from "../store/errors.ts";
import { statIfExists } from "../store/files.ts";
import { isInside } from "../store/project.ts";
import { columns, count } from "../store/text.ts";
import { VERSION } from "../version.ts";
import { type CommandLine, oneOf } from "./command.ts";
import { paint, print, warn } from "./output.ts";

export async function run({ switches, values }: CommandLine): Promise<void> {
  const setup = await loadSetup(hostNamed(values.host?.toLowerCase()) ?? DEFAULT_HOST);
  const places = locatePlaces(undefined, setup.name);
  const scope = oneOf(values.scope ?? "user", setup.scopes, `scope for ${setup.title}`);
  const options = { setup, scope, statusLine: switches.has("statusline"), updating: isUpdating(places) };
  const intended = planInstall(places, options);
  const given = parseLevel(values.mode);
  const saved = given && savedMode(places);
  if (switches.has("dry-run")) return preview(places, intended, given === saved ? undefined : given);

  const mode = given ?? askForMode(places);
  const plan = await install(places, options);
  if (mode && mode !== saved) await saveMode(places, "global", mode);
  print(`Kasidit ${VERSION} is installed.\n${summary(places, setup, plan, mode)}`);
  printNotes(places, plan);
  if (scope === "local" && plan.settings.before === undefined) {
    print(`Keep ${basename(plan.settings.path)} out of git.`);
  }
  if (scope === "project" && changesAnything(plan.settings)) {
    print(`${displayPath(plan.settings.path, places)} is the team's file, and it changed: commit it.`);
  }
  const survey = surveySettings(places, setup);
  // The checks of `doctor` that an install does not settle by itself.
  const findings = [
    ...survey.broken,
    ...await checkSettings(setup, survey),
    ...checkCenter(places),
    ...checkPath(plan.executable),
  ];
  for (const { message, cure } of findings) if (cure) warn(`warning: ${message}; ${cure}`);
  const line = await routeSample(setup, { executable: plan.executable, scope, places });
  print(`\nA sample prompt, through the registered hook:\n  > ${SAMPLE_PROMPT}\n  ${paint("green", line)}`);
  const approval = await guarded("approval", () => setup.checkApproval?.(survey) ?? []);
  print(`\n${setup.nextSteps(survey, approval.every(({ status }) => status === "ok"))}`);
  if (!values.host && !options.updating) mentionOthers(places, (await loadSetups()).filter((other) => other !== setup));
}

function mentionOthers(places: Places, others: Setup[]): void {
  for (const other of others) {
    const isThere = findOnPath(other.client.program) || unlessDenied(() => statIfExists(other.folder(places)));
    if (!isThere || isInUse(places, other)) continue;
    print(`You have ${other.title} too. To use Kasidit there, ${installCommand(other, "user")}.`);
  }
}

function askForMode(places: Places): Level | undefined {
  if (!Deno.stdin.isTerminal() || !Deno.stdout.isTerminal() || !isFirstRun(places)) return undefined;
  print(FIRST_RUN_QUESTION);
  return levelForAnswer(prompt("Choose 1, 2 or 3 [1]:"));
}

function summary(places: Places, setup: Setup, plan: InstallPlan, mode: Level | undefined): string {
  const row = (name: string, paths: string[], state: string | false): string[] => [
    name,
    paths.map((path) => displayPath(path, places)).join(", "),
    state || "up to date",
  ];
  const written = plan.framework.changes.filter(changesAnything).length;
  const paths = [...plan.framework.changes.flatMap(({ path, after }) => after ? path : []), ...plan.framework.edited];
  const folders = setup.formFolders(places).filter((folder) => paths.some((path) => isInside(folder, path)));
  return columns([
    row("executable", [plan.executable], plan.copies && "written"),
    row("hooks", [plan.settings.path], changesAnything(plan.settings) && "written"),
    row("commands, agents", folders, written > 0 && `${count(written, "file")} written`),
    ...(mode ? [["mode", mode]] : []),
  ], "  ");
}

function printNotes(places: Places, { framework, replaced, statusLineRefusal }: InstallPlan): void {
  const show = (path: string): string => displayPath(path, places);
  if (replaced > 0) print(`The Python plugin's ${count(replaced, "hook")} gave way to these; its data stays in use.`);
  for (const path of framework.edited) {
    print(`Kept ${show(path)}: you edited it. Delete it and reinstall for Kasidit's.`);
  }
  for (const path of framework.foreign) print(`Kept ${show(path)}: it is your own, so Kasidit's is not installed.`);
  if (statusLineRefusal) print(`The status line is not set: ${statusLineRefusal}.`);
}

function preview(places: Places, plan: InstallPlan, mode: Level | undefined): void {
  const changes = plan.framework.changes.filter(changesAnything);
  const steps = [
    ...(plan.copies ? [`Would write ${displayPath(plan.executable, places)}`] : []),
    ...changes.map(({ path, after }) => `Would ${after ? "write" : "remove"} ${displayPath(path, places)}`),
    ...(mode ? [`Would set the global mode to ${mode}`] : []),
    ...(changesAnything(plan.settings) ? [diff(plan.settings)] : []),
  ];
  print(steps.join("\n") || "Everything is up to date.");
  printNotes(places, { ...plan, replaced: 0 });
  print("This was a dry run: nothing was written.");
}

function diff({ path, before, after = "" }: FileChange): string {
  const from = before === undefined ? "/dev/null" : path;
  const patch = createTwoFilesPatch(from, path, before ?? "", after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
  return patch.replace(/^[+-].*/gm, (line) => paint(line[0] === "+" ? "green" : "red", line));
}
