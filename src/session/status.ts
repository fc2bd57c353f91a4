import { checkMarks, projectStanding, statesByKind } from "../checks/project_standing.ts";
import type { CheckState } from "../checks/standing.ts";
import { describeStores, storeSummary } from "../inventory/summary.ts";
import { describeLayers } from "../mode/describe.ts";
import { DEFAULT_LEVEL, type Level } from "../mode/levels.ts";
import { type LevelOrigin, problemsOf } from "../mode/resolve.ts";
import { type Conversation, levelOf, settingsOf } from "./conversation.ts";
import { type MissionProgress, progressOf } from "./progress.ts";
import { agentCap, tierNameOf } from "./level.ts";

type Standing = Pick<Conversation, "places" | "layers" | "session">;

/** The shape of `kasidit status --json`. */
export interface Status {
  mode: Level;
  source: LevelOrigin;
  effective: Level;
  layers: Record<LevelOrigin, Level | null>;
  project: string;
  tier: string;
  parallel: number;
  mission: MissionProgress | null;
  /** Only the kinds that the project has. */
  checks: Record<string, { state: CheckState; command: string }>;
  stores: Awaited<ReturnType<typeof storeSummary>>;
  warnings: string[];
}

export async function statusOf(standing: Standing): Promise<Status> {
  const { places, layers, session } = standing;
  const { mode, source, checks: configured } = settingsOf(standing);
  const { checks } = await projectStanding(places, configured);
  return {
    mode,
    source,
    effective: levelOf(standing),
    layers: {
      session: session.mode ?? layers.environment?.config.mode ?? null,
      project: layers.project.config.mode ?? null,
      global: layers.global.config.mode ?? null,
      default: DEFAULT_LEVEL,
    },
    project: places.project,
    tier: tierNameOf(session),
    parallel: agentCap(session),
    mission: progressOf(standing) ?? null,
    checks: statesByKind(checks),
    stores: await storeSummary(places),
    warnings: problemsOf(layers),
  };
}

export function describeStatus({ places, layers, session }: Standing, status: Status): string {
  const { mission, effective, tier, parallel } = status;
  const checks = Object.entries(status.checks).map(([kind, { state }]) => ({ kind, state }));
  return [
    describeLayers(places, layers, session.mode),
    mission ? `mission: ${mission.kind} at ${effective}, turn ${mission.turns}` : "mission: none",
    ...(mission
      ? [`counter: ${mission.failed_rounds}/${mission.round_limit} failed rounds${mission.wave ? ", Wave 1" : ""}`]
      : []),
    ...(checks.length > 0 ? [`checks: ${checkMarks(checks)}`] : []),
    `tier: ${tier}${session.model ? "" : " (assumed)"}, agents at once: ${parallel}`,
    describeStores(status.stores),
  ].join("\n");
}
