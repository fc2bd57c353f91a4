import { analyseRun } from "../../../src/verify/commands/analyse.ts";

const FOLDER = new URL("../../fixtures/runners/", import.meta.url);

/** A recorded run, named `RUNNER.OUTCOME[.VARIANT]`: the command, its exit code, then all that it printed. */
export function sample(name: string) {
  const [command = "", exit = "", ...lines] = Deno.readTextFileSync(new URL(`${name}.txt`, FOLDER)).split(/\r?\n/);
  return {
    name,
    outcome: name.split(".")[1],
    command: command.slice(2),
    ok: exit === "exit 0",
    output: lines.join("\n"),
  };
}

export function samples() {
  return [...Deno.readDirSync(FOLDER)].map(({ name }) => name.replace(/\.txt$/, "")).sort().map(sample);
}

export function tail(output: string, count: number) {
  return output.split("\n").slice(-count - 1).join("\n");
}

type Status = Parameters<typeof analyseRun>[0]["status"];

export function effects(command: string, output = "", status: Status = "ok", checks = {}) {
  return analyseRun({ command, output, cwd: "/project", status }, { checks });
}

export async function checks(...run: Parameters<typeof effects>) {
  return (await effects(...run)).filter((effect) => effect.type === "check");
}

/** Each check as `KIND OUTCOME`, by its first kind. */
export async function outcomes(...run: Parameters<typeof effects>) {
  return (await checks(...run)).map(({ kinds, outcome }) => `${kinds[0]} ${outcome}`);
}
