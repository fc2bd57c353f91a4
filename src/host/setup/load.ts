import { HOST_NAMES, type HostName } from "../hosts.ts";
import type { Setup } from "./setup.ts";

const LOADERS: Record<HostName, () => Promise<{ setup: Setup }>> = {
  claude: () => import("../claude/setup.ts"),
  codex: () => import("../codex/setup.ts"),
};

export async function loadSetup(host: HostName): Promise<Setup> {
  return (await LOADERS[host]()).setup;
}

export function loadSetups(): Promise<Setup[]> {
  return Promise.all(HOST_NAMES.map(loadSetup));
}
