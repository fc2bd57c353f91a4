import type { Places } from "../host/places.ts";
import { configPath, interpretConfig, MAX_CONFIG_BYTES } from "../mode/config.ts";
import type { Level } from "../mode/levels.ts";
import { readEditable, statIfExists } from "../store/files.ts";
import { parseJsonc } from "../store/jsonc.ts";

const CHOICES: [Level, string][] = [
  ["router", "pick a level for each task (recommended)"],
  ["lite", "a few rules on every task"],
  ["full", "all the rules on every task"],
];

export const FIRST_RUN_QUESTION = [
  "How much discipline should the model work with?",
  ...CHOICES.map(([level, meaning], index) => `  ${index + 1}  ${level.padEnd(8)}${meaning}`),
].join("\n");

export function isFirstRun(places: Places): boolean {
  return !statIfExists(configPath(places, "global"));
}

export function levelForAnswer(answer: string | null): Level {
  return CHOICES.find((_, index) => answer?.trim() === String(index + 1))?.[0] ?? "router";
}

/** The mode in the global config. Throws where saving one would, so that an install can stop before it starts. */
export function savedMode(places: Places): Level | undefined {
  const path = configPath(places, "global");
  return interpretConfig(parseJsonc(readEditable(path, MAX_CONFIG_BYTES)?.text ?? "", path), path).config.mode;
}
