import type { Places } from "../../host/places.ts";
import { type Diagnosis, guarded, warning } from "../../host/setup/diagnosis.ts";
import { type SettingsSurvey, type Setup, uninstallCommand } from "../../host/setup/setup.ts";
import { surveySettings } from "../survey.ts";
import { checkCenter, checkConfigs, checkErrorLog, checkStores } from "./data.ts";
import { checkHooks } from "./hooks.ts";
import { checkClient, checkPath } from "./programs.ts";

type Checks = Record<string, () => Diagnosis[] | Promise<Diagnosis[]>>;

/** Runs every check for the given hosts, the caller's too, and changes nothing. */
export async function examine(
  places: Places,
  setups: Setup[],
  report: (status: string) => void,
  more: Checks,
): Promise<Diagnosis[]> {
  const findings: Diagnosis[] = [];
  const run = async (checks: Checks, host?: string): Promise<void> => {
    for (const [name, check] of Object.entries(checks)) {
      report(`checking ${name}`);
      // Two checks may stumble on the same file.
      const isNew = ({ message }: Diagnosis): boolean => !findings.some((earlier) => earlier.message === message);
      findings.push(...(await guarded(name, check)).filter(isNew).map((finding) => ({ ...finding, host })));
    }
  };
  const surveys = setups.map((setup) => ({ setup, survey: surveySettings(places, setup) }));
  for (const { setup, survey } of surveys) {
    const { checkApproval } = setup;
    await run({
      client: () => checkClient(setup),
      settings: async () => [...survey.broken, ...await checkSettings(setup, survey)],
      hooks: () => checkHooks(setup, survey),
      ...checkApproval && { approval: () => checkApproval(survey) },
    }, setup.name);
  }
  // A plugin brings its own executable, and the host puts that on the model's PATH.
  const needingPath = surveys.filter(({ setup, survey }) => survey.installed.length > 0 || !setup.plugin?.(survey));
  await run({
    PATH: () => [...new Set(needingPath.map(({ survey }) => survey.executable))].flatMap(checkPath),
    config: () => checkConfigs(places),
    center: () => checkCenter(places),
    stores: () => checkStores(places),
    ...more,
    errors: () => checkErrorLog(places),
  });
  return findings;
}

/** What keeps registered hooks from running, or runs something beside them. */
export async function checkSettings(setup: Setup, survey: SettingsSurvey): Promise<Diagnosis[]> {
  const findings = await guarded("settings", () => setup.obstacles(survey));
  const scopes = survey.installed.map(({ scope }) => scope);
  if (scopes.length < 2) return findings;
  const message = `installed in the ${
    scopes.join(" and ")
  } settings: each hook acts once, but starts ${scopes.length} times`;
  // Never the project's: that file is the team's.
  const cure = scopes.includes("local")
    ? `run ${uninstallCommand(setup, "local")}`
    : `if you use Kasidit only where a project has it, run ${uninstallCommand(setup, "user")}`;
  return [...findings, warning("scopes", message, cure)];
}
