import { parseKind } from "../history/kinds.ts";
import type { ReplayedConversation } from "../session/replay.ts";
import { timestamp } from "../store/json.ts";
import { shellLine } from "../tasks/values.ts";
import {
  type Compared,
  type ConversationMeasures,
  type Difference,
  differences,
  measureConversations,
} from "./conversation_measures.ts";
import { largestGroups } from "./measures.ts";

export interface PastConversations {
  conversations: ReplayedConversation[];
  /** One for each file or folder that was skipped. */
  errors: string[];
}

/** A finding, and the way to its turn. */
export interface LocatedFinding {
  type: string;
  time: string;
  project: string;
  transcript: string;
  turn: number;
  with_kasidit: boolean;
  command: string;
  /** Only with `--prompts`: the verifier's message, which may quote the model, and the mission's first prompt. */
  message?: string;
  prompt?: string;
}

export type NamedMeasures = { name: string } & ConversationMeasures;

export interface ConversationSummary {
  overall: ConversationMeasures;
  without_kasidit: ConversationMeasures;
  with_kasidit: ConversationMeasures;
  /** How each figure with Kasidit stands to that without. */
  differences: Record<Compared, Difference>;
  /** Those with the most missions first. */
  projects: NamedMeasures[];
  works: NamedMeasures[];
  /** The newest first, with those outside any mission. */
  findings: LocatedFinding[];
  errors: string[];
}

export function summariseConversations(past: PastConversations, quotes: boolean): ConversationSummary {
  const { conversations, errors } = past;
  const without = measureConversations(conversations.filter(({ withKasidit }) => !withKasidit));
  const withIt = measureConversations(conversations.filter(({ withKasidit }) => withKasidit));
  const byWork = conversations.flatMap((conversation) =>
    largestGroups(conversation.missions, ({ kind }) => parseKind(kind)?.work ?? kind)
      .map(([work, missions]) => ({ ...conversation, missions, work }))
  );
  return {
    overall: measureConversations(conversations),
    without_kasidit: without,
    with_kasidit: withIt,
    differences: differences(without, withIt),
    projects: measureGroups(conversations, ({ project }) => project),
    works: measureGroups(byWork, ({ work }) => work),
    findings: conversations.flatMap((conversation) => locateFindings(conversation, quotes))
      .sort((a, b) => Date.parse(b.time) - Date.parse(a.time)),
    errors,
  };
}

function measureGroups<T extends ReplayedConversation>(all: T[], nameOf: (each: T) => string): NamedMeasures[] {
  return largestGroups(all, nameOf).map(([name, group]) => ({ name, ...measureConversations(group) }))
    .sort((a, b) => b.missions - a.missions);
}

function locateFindings(conversation: ReplayedConversation, quotes: boolean): LocatedFinding[] {
  const { path, project, withKasidit, missions, findings } = conversation;
  return findings.map(({ type, time, turn, message }) => {
    const mission = missions.find((mission) => mission.findings.some((finding) => finding.turn === turn));
    // Work before the first prompt has no turn to name. The level is the replay's, which the config may not set.
    const flags = [...turn > 0 ? ["--turn", String(turn)] : [], "--level", mission?.level ?? "lite"];
    return {
      type,
      time: timestamp(time),
      project,
      transcript: path,
      turn,
      with_kasidit: withKasidit,
      command: shellLine(["kasidit", "audit", path, "--explain", ...flags]),
      ...quotes && { message, prompt: mission?.prompt },
    };
  });
}
