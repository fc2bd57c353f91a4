import { RUNNERS } from "../commands/runners.ts";

function spokenNames(kind: string): string[] {
  return Object.entries(RUNNERS).filter(([, { kinds }]) => kinds[0] === kind).map(([command]) => command);
}

/** What people call the tools of each kind, in lower case. */
export const SPOKEN_NAMES: Record<"test" | "build" | "lint" | "types", string[]> = {
  test: spokenNames("test"),
  build: spokenNames("build"),
  lint: spokenNames("lint"),
  types: spokenNames("types"),
};
