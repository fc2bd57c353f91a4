import { standingInWorktree, statesByKind } from "../checks/project_standing.ts";
import { spellCommands } from "../host/hosts.ts";
import { readLayers } from "../mode/resolve.ts";
import { describeStatus, statusOf } from "../session/status.ts";
import type { CommandLine } from "./command.ts";
import { print, printJson } from "./output.ts";
import { locateSession } from "./places.ts";

export async function run({ values, switches }: CommandLine): Promise<void> {
  const { places, session } = locateSession(values.session);
  const standing = { places, session, layers: await readLayers(places) };
  const status = await statusOf(standing);
  const inWorktree = await standingInWorktree(places, Deno.cwd());
  if (inWorktree) status.checks = statesByKind(inWorktree);
  if (switches.has("json")) printJson(status);
  else print(spellCommands(describeStatus(standing, status), places.host));
}
