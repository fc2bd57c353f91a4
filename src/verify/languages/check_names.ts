import type { CheckKind } from "../commands/effect.ts";
import { SPOKEN_NAMES } from "../tools/names.ts";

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
