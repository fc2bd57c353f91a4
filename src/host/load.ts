import { host as claude } from "./claude/host.ts";
import { HOST_NAMES, type HostName, hostNamed } from "./hosts.ts";
import type { Host } from "./interface.ts";

/** The default host is always there, so that its hooks load no more than they would without a choice. */
const LOADERS: Record<HostName, () => Host | Promise<Host>> = {
  claude: () => claude,
  codex: async () => (await import("./codex/host.ts")).host,
};

export async function loadHost(name: string): Promise<Host> {
  const known = hostNamed(name);
  if (!known) throw new Error(`unknown host "${name}": use ${HOST_NAMES.join(" or ")}`);
  return await LOADERS[known]();
}
