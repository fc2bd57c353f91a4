import { locatePlaces } from "../host/places.ts";
import { examine } from "../install/doctor/examine.ts";
import { type Diagnosis, warning } from "../host/setup/diagnosis.ts";
import { loadSetups } from "../host/setup/load.ts";
import { chooseSetups } from "../install/survey.ts";
import { unreadableCommands } from "../session/unreadable.ts";
import { count } from "../store/text.ts";
import type { CommandLine } from "./command.ts";
import { paint, print, printJson, withProgress } from "./output.ts";

const COLOURS = { ok: "green", warning: "yellow", fault: "red" } as const;

export async function run({ switches, values }: CommandLine): Promise<number> {
  const places = locatePlaces();
  const setups = chooseSetups(places, await loadSetups(), values.host?.toLowerCase());
  const findings = await withProgress((report) =>
    examine(places, setups, report, { runs: () => checkRuns(places.center) })
  );
  const total = (wanted: Diagnosis["status"]): number => findings.filter(({ status }) => status === wanted).length;
  const [faults, warnings] = [total("fault"), total("warning")];
  if (switches.has("json")) printJson({ faults, warnings, findings });
  else print(`${table(findings)}\n\n${count(faults, "fault")}, ${count(warnings, "warning")}`);
  return faults > 0 ? 1 : 0;
}

function checkRuns(center: string): Diagnosis[] {
  return unreadableCommands(center).map(({ command, times }) =>
    warning(
      "runs",
      `the result of \`${command}\` could not be read ${count(times, "time")}, so claims about it go unchecked`,
      'run it without a pipe, or have it end on a line such as "12 passed, 0 failed"',
    )
  );
}

function table(findings: Diagnosis[]): string {
  const [statusWidth, checkWidth] = ["warning".length + 2, Math.max(...findings.map(({ check }) => check.length)) + 2];
  return findings.map(({ check, status, message, cure }) => {
    const text = (cure ? `${message}\ncure: ${cure}` : message).replaceAll(
      "\n",
      "\n".padEnd(statusWidth + checkWidth + 1),
    );
    return paint(COLOURS[status], status.padEnd(statusWidth)) + check.padEnd(checkWidth) + text;
  }).join("\n");
}
