import type { ProjectCheckKind } from "../../mode/config.ts";
import type { CheckKind } from "../commands/effect.ts";
import * as records from "../tools/index.ts";

/** What people call the tools of each kind, in lower case. */
export const SPOKEN_NAMES: Record<ProjectCheckKind, string[]> = {
  test: spokenNames("test"),
  build: spokenNames("build"),
  lint: spokenNames("lint"),
  types: spokenNames("types"),
};

const KIND_OF_NAME = new Map(
  Object.entries(SPOKEN_NAMES).flatMap(([kind, names]) => names.map((name) => [name, kind as CheckKind] as const)),
);

/** The kind of the tool whose name ends these words, as in "the cargo clippy". */
export function kindOfTool(words: string[]): CheckKind | undefined {
  return [3, 2, 1].map((length) => KIND_OF_NAME.get(words.slice(-length).join(" "))).find(Boolean);
}

/** The kinds of all the tools that are named among these words. */
export function kindsOfTools(words: string[]): CheckKind[] {
  return words.flatMap((_, index) => kindOfTool(words.slice(Math.max(0, index - 2), index + 1)) ?? []);
}

function spokenNames(kind: string): string[] {
  return Object.values(records).flatMap(({ kinds, spoken }) => kinds[0] === kind ? spoken : []);
}
