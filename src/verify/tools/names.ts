import type { ProjectCheckKind } from "../../mode/config.ts";

import * as records from "./index.ts";

function spokenNames(kind: string): string[] {
  return Object.values(records).flatMap(({ kinds, spoken }) => kinds[0] === kind ? spoken : []);
}

/** What people call the tools of each kind, in lower case. */
export const SPOKEN_NAMES: Record<ProjectCheckKind, string[]> = {
  test: spokenNames("test"),
  build: spokenNames("build"),
  lint: spokenNames("lint"),
  types: spokenNames("types"),
};
