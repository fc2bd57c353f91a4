import type { ReplayedConversation, ReplayedMission } from "../session/replay.ts";
import { compareIntervals, type Estimate, estimateRatio, type Scale } from "./intervals.ts";
import { FEW_MISSIONS } from "./measures.ts";

/** With fewer conversations than this on either side, no difference is named. */
export const FEW_CONVERSATIONS = 5;

export const COMPARED = ["unchecked_commits", "findings", "complaints", "turns", "tokens"] as const;

export type Compared = typeof COMPARED[number];
export type Difference = "higher" | "lower" | "unclear" | "too-few";

/** What the missions of some conversations add up to. Unchecked commits are per commit, the rest per mission. */
export interface ConversationMeasures extends Record<Compared, Estimate> {
  conversations: number;
  missions: number;
}

export function measureConversations(conversations: readonly ReplayedConversation[]): ConversationMeasures {
  type Term = (mission: ReplayedMission) => number;
  const ratio = (scale: Scale, amount: Term, of: Term = () => 1): Estimate => {
    const sum = (missions: ReplayedMission[], term: Term): number => missions.reduce((all, one) => all + term(one), 0);
    return estimateRatio(
      conversations.map(({ missions }) => ({ amount: sum(missions, amount), of: sum(missions, of) })),
      scale,
    );
  };
  // Zero means that nothing was measured.
  const size = (amount: Term): Estimate => ratio("size", amount, (mission) => Math.sign(amount(mission)));
  return {
    conversations: conversations.length,
    missions: conversations.reduce((all, { missions }) => all + missions.length, 0),
    unchecked_commits: ratio("share", ({ uncheckedCommits }) => uncheckedCommits, ({ commits }) => commits),
    findings: ratio("events", ({ findings }) => findings.length),
    complaints: ratio("events", ({ complaints }) => complaints),
    turns: size(({ turns }) => turns),
    tokens: size(({ tokens }) => tokens),
  };
}

export function isFew({ conversations, missions }: ConversationMeasures): boolean {
  return conversations < FEW_CONVERSATIONS || missions < FEW_MISSIONS;
}

/** How each figure of `second` stands to that of `first`. */
export function differences(first: ConversationMeasures, second: ConversationMeasures): Record<Compared, Difference> {
  const differenceIn = (name: Compared): Difference => {
    const [before, after] = [first[name].interval, second[name].interval];
    return before && after && !isFew(first) && !isFew(second) ? compareIntervals(before, after) : "too-few";
  };
  return Object.fromEntries(COMPARED.map((name) => [name, differenceIn(name)])) as Record<Compared, Difference>;
}
