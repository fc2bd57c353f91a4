import { frameworkFiles } from "../../framework/files.ts";
import type { Places } from "../../host/places.ts";
import { type Registration, REGISTRATIONS } from "../../host/claude/registration.ts";
import { commandOf, type HookCommand, isPortable } from "../../host/claude/settings/commands.ts";
import { kasiditEntries, serves } from "../../host/claude/settings/entries.ts";
import { count } from "../../store/text.ts";
import { changesAnything } from "../change.ts";
import { chooseExecutable } from "../executable.ts";
import { planFramework } from "../framework.ts";
import { probeHook } from "../probe.ts";
import { readReceipt } from "../receipt.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";
import { checkExecutable } from "./programs.ts";
import { installCommand, type ScopedSettings } from "./settings.ts";

export async function checkHooks(places: Places, files: ScopedSettings[]): Promise<Finding[]> {
  const installed = files.filter(({ content }) => kasiditEntries(content).length > 0);
  if (!installed[0]) {
    return [fault("hooks", "no settings file that applies here has the hooks", installCommand("user"))];
  }
  const { executables } = readReceipt(places.claude);
  const trusted = [...executables, chooseExecutable(places, executables)];
  const findings: Finding[] = [];
  for (const file of installed) findings.push(...await checkEntries(file, trusted));
  return [...findings, ...checkFramework(places, installCommand(installed[0].scope))];
}

async function checkEntries({ path, content, scope }: ScopedSettings, trusted: string[]): Promise<Finding[]> {
  const entries = kasiditEntries(content);
  const problems = new Set<string>();
  const missing: Registration[] = [];
  for (const registration of REGISTRATIONS) {
    const { event } = registration;
    const command = commandOf(entries.find((entry) => serves(entry, registration))?.value);
    if (!command) missing.push(registration);
    // A project's files may come from a clone, and asking for a check-up must not run what a stranger wrote there.
    else if (scope !== "user" && !isPortable(command) && !(command.args && trusted.includes(command.command))) {
      problems.add(`"${path}" names "${command.command}", which you did not install; it was not tried`);
    } else {
      const { failure } = await probeHook(command, event);
      if (failure) problems.add(`"${nameOf(command)}" in "${path}" does not work: ${failure}`);
    }
  }
  const needed = missing.filter(({ enables }) => !enables).map(({ event }) => event);
  if (needed.length > 0) problems.add(`"${path}" lacks the entry for ${needed.join(", ")}`);
  const findings = [...problems].map((message) => fault("hooks", message, installCommand(scope)));
  for (const { event, enables } of missing.filter(({ enables }) => enables)) {
    findings.push(warning("hooks", `"${path}" lacks the ${event} entry for ${enables}`, installCommand(scope)));
  }
  const spare = entries.length - (REGISTRATIONS.length - missing.length);
  if (spare > 0) findings.push(warning("hooks", `"${path}" has ${count(spare, "spare hook")}`, installCommand(scope)));
  return findings.length > 0 ? findings : [ok("hooks", `all ${entries.length} in "${path}" ran`)];
}

function nameOf(command: HookCommand): string {
  return isPortable(command) ? "kasidit" : command.command;
}

function checkFramework(places: Places, cure: string): Finding[] {
  const { executables, files } = readReceipt(places.claude);
  const executable = executables.at(-1) ?? chooseExecutable(places, []);
  const wanted = frameworkFiles(executable);
  const { changes, edited, foreign } = planFramework(places.claude, wanted, files);
  const due = changes.filter(changesAnything);
  const missing = due.filter(({ before }) => before === undefined);
  const findings = foreign.map((path) =>
    warning("commands", `"${path}" is your own, and stands in for Kasidit's`, `to get Kasidit's, rename it and ${cure}`)
  );
  findings.push(...checkExecutable(executable));
  if (missing[0]) {
    findings.push(fault("commands", `${count(missing.length, "file")} missing, such as "${missing[0].path}"`, cure));
  } else if (due.length > 0) {
    findings.push(warning("commands", `${count(due.length, "file")} from another version`, cure));
  }
  const yours = edited.length > 0 ? `, ${edited.length} with your edits` : "";
  return findings.length > 0 ? findings : [ok("commands", `${wanted.length} commands and agents in place${yours}`)];
}
