import type { Places } from "../../host/places.ts";
import { chooseExecutable } from "../executable.ts";
import { readReceipt } from "../receipt.ts";
import { checkCenter, checkConfigs, checkErrorLog, checkStores } from "./data.ts";
import { type Finding, guarded } from "./finding.ts";
import { checkHooks } from "./hooks.ts";
import { checkClient, checkPath } from "./programs.ts";
import { checkSettings, surveySettings } from "./settings.ts";

type Checks = Record<string, () => Finding[] | Promise<Finding[]>>;

/** Runs every check, the caller's too, and changes nothing. */
export async function examine(places: Places, report: (status: string) => void, more: Checks): Promise<Finding[]> {
  const { files, broken } = surveySettings(places);
  const checks: Checks = {
    client: checkClient,
    settings: () => [...broken, ...checkSettings(places, files)],
    hooks: () => checkHooks(places, files),
    PATH: () => checkPath(readReceipt(places.claude).executables.at(-1) ?? chooseExecutable(places, [])),
    config: () => checkConfigs(places),
    center: () => checkCenter(places),
    stores: () => checkStores(places),
    ...more,
    errors: () => checkErrorLog(places),
  };
  const findings: Finding[] = [];
  for (const [name, check] of Object.entries(checks)) {
    report(`checking ${name}`);
    findings.push(...await guarded(name, check));
  }
  return findings;
}
