import { checkMarks, projectStanding, standingInWorktree } from "../checks/project_standing.ts";
import { loadHost } from "../host/load.ts";
import { DEFAULT_HOST } from "../host/hosts.ts";
import { readPayloadText } from "../host/stdin.ts";
import { readLayers } from "../mode/resolve.ts";
import { levelOf, settingsOf } from "../session/conversation.ts";
import { progressOf } from "../session/progress.ts";
import { print } from "./output.ts";
import { locateSession } from "./places.ts";

export async function run(): Promise<void> {
  const input = Deno.stdin.isTerminal() ? "" : await readPayloadText();
  const { sessionId, folder } = (await loadHost(DEFAULT_HOST)).parseStatusInput?.(input) ?? {};
  const { places, session } = locateSession(sessionId, folder);
  const standing = { session, layers: await readLayers(places) };
  const levels = new Set([settingsOf(standing).mode, levelOf(standing)]);
  const mission = progressOf(standing);
  const progress = mission ? [mission.kind, `failed ${mission.failed_rounds}/${mission.round_limit}`] : [];
  const { mode, checks: configured } = settingsOf(standing);
  const checks = mode === "off"
    ? ""
    : checkMarks(await standingInWorktree(places, Deno.cwd()) ?? (await projectStanding(places, configured)).checks);
  print([`kasidit ${[...levels].join(" → ")}`, ...progress, checks].filter(Boolean).join(" · "));
}
