import { roundLimit } from "../mission/counter.ts";
import { tierOf } from "../host/tiers.ts";
import { type Conversation, levelOf } from "./conversation.ts";
import { activeMission } from "./state.ts";

export interface MissionProgress {
  kind: string;
  turns: number;
  failed_rounds: number;
  /** The failed rounds that bring the next wave. */
  round_limit: number;
  wave: number;
}

export function progressOf(standing: Pick<Conversation, "layers" | "session">): MissionProgress | undefined {
  const mission = activeMission(standing.session);
  const level = levelOf(standing);
  if (!mission || level === "off") return undefined;
  const { kind, turns, failedRounds, wave } = mission;
  const limit = roundLimit(tierOf(standing.session.model), level) * (wave + 1);
  return { kind, turns, failed_rounds: failedRounds, round_limit: limit, wave };
}
