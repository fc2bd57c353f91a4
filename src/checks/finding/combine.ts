import { inFolder } from "../../tasks/values.ts";
import type { FoundChecks } from "./folder.ts";

type FoundCheck = FoundChecks["test"];

/** One check that runs all of these in turn. */
export function joined(all: FoundCheck[]): FoundCheck {
  const checks = [...new Map(all.flatMap((check) => check ? [[check.command, check] as const] : [])).values()];
  if (checks.length < 2) return checks[0];
  const isKnown = checks.every(({ ecosystems }) => ecosystems);
  return {
    command: checks.map(({ command }) => command).join(" && "),
    source: checks.map(({ source }) => source).join(", "),
    ...isKnown && { ecosystems: [...new Set(checks.flatMap(({ ecosystems = [] }) => ecosystems))] },
  };
}

/** A subfolder's check, as it is run from above. */
export function fromAbove(path: string, check: FoundCheck): FoundCheck {
  return check && {
    ...check,
    command: inFolder(path.startsWith("-") ? `./${path}` : path, check.command),
    source: check.source.split(", ").map((source) => `${path}/${source}`).join(", "),
  };
}
