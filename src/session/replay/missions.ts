import type { MissionOutcome, Why } from "../../history/record.ts";
import type { Mission } from "../../mission/mission.ts";
import { resultOf } from "../../mission/outcome.ts";
import { highest, type Level } from "../../mode/levels.ts";
import { excerpt } from "../../verify/excerpt.ts";

const PROMPT_LENGTH = 120;

export interface ReplayedFinding {
  type: string;
  /** Counts the user's prompts from 1, as `audit --turn` does. */
  turn: number;
  time: number;
  message: string;
}

export interface ReplayedMission {
  kind: string;
  /** The highest that its prompts or its work called for. `ultra` counts only where a command set it. */
  level: Level;
  started: number;
  firstTurn: number;
  turns: number;
  tokens: number;
  outcome?: MissionOutcome;
  why?: Why;
  complaints: number;
  commits: number;
  uncheckedCommits: number;
  findings: ReplayedFinding[];
  /** Its first, masked and cut to 120 characters. */
  prompt: string;
}

export interface MissionList {
  /** Brings a mission's entry up to date. A new one began with this turn and prompt. */
  update(mission: Mission, turn: number, prompt: string): ReplayedMission;
  addFindings(findings: ReplayedFinding[], mission?: ReplayedMission): void;
  result(): { missions: ReplayedMission[]; findings: ReplayedFinding[] };
}

export function missionList(since: number): MissionList {
  const entries = new Map<number, { entry: ReplayedMission; lastActive: number }>();
  const all: ReplayedFinding[] = [];
  return {
    update(mission, firstTurn, prompt) {
      const { kind, startedAt: started, lastActive, turns, tokens } = mission;
      const measured = { kind, level: highest(mission.levels.used, mission.routed), turns, tokens };
      const entry = entries.get(started)?.entry ?? {
        ...measured,
        started,
        firstTurn,
        complaints: 0,
        commits: 0,
        uncheckedCommits: 0,
        findings: [],
        prompt: excerpt(prompt, PROMPT_LENGTH),
      };
      const { outcome, why } = resultOf(mission) ?? {};
      entries.set(started, { entry, lastActive });
      return Object.assign(entry, measured, { outcome, why });
    },
    addFindings(findings, mission) {
      all.push(...findings.filter(({ time }) => time >= since));
      mission?.findings.push(...findings);
    },
    result: () => ({
      missions: [...entries.values()].filter(({ lastActive }) => lastActive >= since).map(({ entry }) => entry),
      findings: all,
    }),
  };
}
