import type { Places } from "../host/places.ts";
import { type Config, type ConfigLayer, type ConfigScope, type OwnChecks, readConfig } from "./config.ts";
import { DEFAULT_LEVEL, type Level } from "./levels.ts";

export type Layers = Record<ConfigScope, ConfigLayer>;
export type Source = "session" | ConfigScope | "default";

type ByLevel = "send_back" | "commit_gate";

export interface Settings extends Required<Omit<Config, ByLevel>>, Pick<Config, ByLevel> {
  /** Where `mode` came from. */
  source: Source;
}

const DEFAULTS = { prompt_log: false, verify: true, update_check: true };

export async function readLayers(places: Places): Promise<Layers> {
  return { project: await readConfig(places, "project"), global: await readConfig(places, "global") };
}

/** Session over project over global over default, each field on its own. */
export function resolveSettings({ project, global }: Layers, override?: Level): Settings {
  const checks: OwnChecks = { ...global.config.checks, ...project.config.checks };
  const mode = override ?? project.config.mode ?? global.config.mode ?? DEFAULT_LEVEL;
  const source = override ? "session" : project.config.mode ? "project" : global.config.mode ? "global" : "default";
  return { ...DEFAULTS, ...global.config, ...project.config, checks, mode, source };
}

export function problemsOf({ project, global }: Layers): string[] {
  return [...project.problems, ...global.problems];
}
