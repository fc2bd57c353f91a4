import { displayPath, type Places } from "../host/places.ts";
import type { ReplayedConversation, ReplayedMission } from "../session/replay.ts";
import { timestamp } from "../store/json.ts";
import { clip, columns, count } from "../store/text.ts";
import type { CommandLine } from "./command.ts";
import { paint, print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";
import { readTranscripts } from "./reading/threads.ts";
import { parseSince } from "./since.ts";
import { namedTranscripts } from "./transcripts.ts";

const HEADINGS = ["turn", "kind", "level", "turns", "tokens", "outcome", "why", "prompt"];
const PROMPT_WIDTH = 48;

export async function run({ words, switches, values }: CommandLine): Promise<number> {
  const [since, places] = [parseSince(values.since), commandPlaces()];
  const { results, errors } = await readTranscripts(namedTranscripts(words, places), "replay", { places, since });
  errors.forEach(warn);
  const listed = results.filter(({ missions }) => missions.length > 0)
    .sort((a, b) => a.missions[0]!.started - b.missions[0]!.started);
  const turns = results.reduce((sum, { turns }) => sum + turns, 0);
  if (switches.has("json")) {
    const missions = listed.flatMap(({ path, missions }) => missions.map((mission) => toJson(path, mission)));
    printJson({ transcripts: results.length, turns, missions, errors });
  } else if (results.length > 0) {
    print([...listed.flatMap((conversation) => describe(conversation, places)), summary(results, turns)].join("\n"));
  } else if (errors.length === 0) {
    print(`No conversations found for ${displayPath(places.project, places)}. Name a transcript to replay it.`);
  }
  return errors.length > 0 ? 1 : 0;
}

function toJson(transcript: string, { firstTurn, uncheckedCommits, ...mission }: ReplayedMission): object {
  return {
    transcript,
    ...mission,
    started: timestamp(mission.started),
    first_turn: firstTurn,
    outcome: mission.outcome ?? null,
    why: mission.why ?? null,
    unchecked_commits: uncheckedCommits,
    findings: mission.findings.map((finding) => ({ ...finding, time: timestamp(finding.time) })),
  };
}

function describe({ path, missions }: ReplayedConversation, places: Places): string[] {
  const rows = missions.map(({ firstTurn, kind, level, turns, tokens, outcome = "-", why = "-", prompt }) =>
    [firstTurn, kind, level, turns, tokens, outcome, why, clip(prompt, PROMPT_WIDTH)].map(String)
  );
  const title = `${displayPath(path, places)}, ${timestamp(missions[0]!.started)}`;
  return [paint("bold", title), columns([HEADINGS, ...rows], "  "), ""];
}

function summary(conversations: ReplayedConversation[], turns: number): string {
  const outcomes: string[] = conversations.flatMap(({ missions }) =>
    missions.map(({ outcome }) => outcome ?? "without evidence")
  );
  const tallies = ["pass", "partial", "fail", "without evidence"].filter((outcome) => outcomes.includes(outcome))
    .map((outcome) => `${outcomes.filter((each) => each === outcome).length} ${outcome}`);
  const found = outcomes.length > 0 ? `${count(outcomes.length, "mission")} (${tallies.join(", ")})` : "no missions";
  return `${count(conversations.length, "conversation")}, ${count(turns, "turn")}: ${found}`;
}
