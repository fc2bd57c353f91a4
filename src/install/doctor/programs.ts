import { dirname, isAbsolute, join } from "pathe";
import { variable } from "../../host/places.ts";
import type { Setup } from "../../host/setup/setup.ts";
import { realPath } from "../../store/project.ts";
import { attempt } from "../process.ts";
import { type Diagnosis, fault, ok, warning } from "../../host/setup/diagnosis.ts";

export async function checkClient({ title, client }: Setup): Promise<Diagnosis[]> {
  const program = findOnPath(client.program);
  const need = `Kasidit needs ${title} ${client.oldest} or later`;
  if (!program) return [warning("client", `no "${client.program}" on PATH, so its version is unknown`, need)];
  const outcome = await attempt({ program, args: ["--version"] });
  const version = outcome.failure === undefined && /\b\d{1,9}\.\d{1,9}\.\d{1,9}\b/.exec(outcome.stdout)?.[0];
  if (!version) return [warning("client", `"${program}" gave no version: ${outcome.failure ?? "none printed"}`, need)];
  if (version.localeCompare(client.oldest, "en", { numeric: true }) >= 0) {
    return [ok("client", `${title} ${version}`)];
  }
  return [fault("client", `${title} ${version} is older than ${client.oldest}`, client.update)];
}

export function checkPath(executable: string): Diagnosis[] {
  const found = findOnPath("kasidit");
  const folder = dirname(executable);
  if (!found) return [warning("PATH", '"kasidit" is not on PATH', `add "${folder}" to PATH`)];
  if (realPath(found) === realPath(executable)) return [ok("PATH", `"kasidit" is "${found}"`)];
  return [warning("PATH", `"kasidit" is "${found}", not the one that the hooks run`, `put "${folder}" first on PATH`)];
}

/** Skips relative folders, through which the working directory could supply the program. */
export function findOnPath(name: string): string | undefined {
  const [separator, endings] = Deno.build.os === "windows" ? [";", [".exe", ".cmd"]] : [":", [""]];
  const folders = (variable("PATH") ?? "").split(separator).filter(isAbsolute);
  return folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    const { isFile, mode } = Deno.statSync(path);
    return isFile && (Deno.build.os === "windows" || ((mode ?? 0) & 0o111) !== 0);
  } catch {
    // A shell too passes over a folder on PATH that it cannot search, whatever the reason.
    return false;
  }
}
