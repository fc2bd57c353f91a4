import { type Places, variable } from "../host/places.ts";
import { clip } from "../store/text.ts";
import { type Config, type ConfigLayer, type ConfigScope, type OwnChecks, readConfig } from "./config.ts";
import { DEFAULT_LEVEL, type Level, LEVELS, parseLevel } from "./levels.ts";

export type Layers = Record<ConfigScope, ConfigLayer> & { environment?: ConfigLayer };
export type LevelOrigin = "session" | ConfigScope | "default";

type ByLevel = "send_back" | "commit_gate";

export interface Settings extends Required<Omit<Config, ByLevel>>, Pick<Config, ByLevel> {
  /** Where `mode` came from. */
  source: LevelOrigin;
}

const DEFAULTS = { prompt_log: false, verify: true, update_check: true };
/** A project's file may come from a clone, and never turns these on for a user who has turned them off. */
const PRIVATE = ["prompt_log", "update_check"] as const;

export async function readLayers(places: Places): Promise<Layers> {
  return {
    environment: readEnvironment(),
    project: await readConfig(places, "project"),
    global: await readConfig(places, "global"),
  };
}

/** Session over project over global over default, each field on its own. */
export function resolveSettings({ environment, project, global }: Layers, chosen?: Level): Settings {
  const override = chosen ?? environment?.config.mode;
  const checks: OwnChecks = { ...global.config.checks, ...project.config.checks };
  const mode = override ?? project.config.mode ?? global.config.mode ?? DEFAULT_LEVEL;
  const source = override ? "session" : project.config.mode ? "project" : global.config.mode ? "global" : "default";
  const settings: Settings = { ...DEFAULTS, ...global.config, ...project.config, checks, mode, source };
  for (const field of PRIVATE) if (global.config[field] === false) settings[field] = false;
  return settings;
}

/** What the project's file changes that its user would want to know of, since it may have come with a clone. */
export function projectSurprises(layers: Layers): string[] {
  const { mode, prompt_log, verify } = resolveSettings(layers);
  const own = { ...DEFAULTS, ...layers.global.config };
  const changes = [
    ...prompt_log && !own.prompt_log ? ["the prompt log on"] : [],
    ...!verify && own.verify && mode !== "ultra" ? ["the verifier off"] : [],
  ];
  return changes.length > 0 ? [`.kasidit/config.json turns ${changes.join(" and ")}`] : [];
}

export function problemsOf({ environment, project, global }: Layers): string[] {
  return [...environment?.problems ?? [], ...project.problems, ...global.problems];
}

function readEnvironment(): ConfigLayer | undefined {
  const written = variable("KASIDIT_MODE")?.trim();
  if (!written) return undefined;
  const mode = parseLevel(written);
  const problem = `KASIDIT_MODE: unknown mode ${clip(JSON.stringify(written), 60)} is skipped`;
  return { config: { mode }, problems: mode ? [] : [`${problem} (expected ${LEVELS.join(", ")}).`] };
}
