import { displayPath, type Places } from "../host/places.ts";
import { configHolder } from "../store/project.ts";
import { configPath, type ConfigScope } from "./config.ts";
import { DEFAULT_LEVEL, type Level } from "./levels.ts";
import { type Layers, problemsOf, resolveSettings, type Settings } from "./resolve.ts";

export function describeMode({ mode, source }: Settings): string {
  return `mode: ${mode} (${source})`;
}

export function describeLayers(places: Places, layers: Layers, override: Level | undefined): string {
  const fromFile = (scope: ConfigScope): string => {
    const { config: { mode }, problems } = layers[scope];
    return mode ? `${mode} (${configName(places, scope)})` : problems.length > 0 ? "- (see below)" : "-";
  };
  const fromEnvironment = layers.environment?.config.mode;
  return [
    describeMode(resolveSettings(layers, override)),
    `  session: ${override ?? (fromEnvironment ? `${fromEnvironment} (KASIDIT_MODE)` : "-")}`,
    `  project: ${fromFile("project")}`,
    `  global:  ${fromFile("global")}`,
    `  default: ${DEFAULT_LEVEL}`,
    ...problemsOf(layers).map((problem) => `warning: ${problem}`),
  ].join("\n");
}

export function describeOverride(level: Level): string {
  return `session override: ${level} (project config unchanged)`;
}

export function describeSave(places: Places, scope: ConfigScope, previous: Level | undefined, level: Level): string {
  return `${scope} config updated: ${previous ?? "-"} → ${level}\n  ${configName(places, scope)} written`;
}

export function configName(places: Places, scope: ConfigScope): string {
  const isHere = scope === "project" && configHolder(places.project) === places.project;
  return isHere ? ".kasidit/config.json" : displayPath(configPath(places, scope), places);
}
