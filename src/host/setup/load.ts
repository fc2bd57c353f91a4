import type { Places } from "../places.ts";
import type { Setup } from "./setup.ts";

const SETUPS: Record<string, () => Promise<{ setup: Setup }>> = {
  claude: () => import("../claude/setup.ts"),
};

/** What `--host` takes. */
export const SETUP_NAMES = Object.keys(SETUPS);

/** Every host, the default one first. */
export async function loadSetups(): Promise<[Setup, ...Setup[]]> {
  return await Promise.all(Object.values(SETUPS).map(async (load) => (await load()).setup)) as [Setup];
}

/** The config folder that all hosts' installs share: it holds their lock and, by default, the center. */
export function commonFolder(places: Places): string {
  return places.claude;
}
