// Scores routing, missions and outcomes on labelled conversations: conversations.ts [--list] LABELS FOLDER...
import { basename } from "pathe";
import { locatePlaces } from "../src/host/places.ts";
import { transcriptsIn } from "../src/host/transcript/locate.ts";
import { replayConversation, type ReplayedMission } from "../src/session/replay.ts";
import type { ReplayedPrompt } from "../src/session/replay/player.ts";
import { readEntries } from "../src/store/jsonl.ts";

/** One line of LABELS. `time` is that of the prompt's row, `also` another acceptable level. */
interface Label {
  conversation: string;
  time: string;
  role: "new" | "follow" | "complaint" | "approval" | "aside";
  level: string;
  also?: string;
  /** On a `new` prompt: how that work ended. */
  outcome?: "pass" | "fail" | "unknown";
  /** At least the third complaint about one problem. */
  stuck?: boolean;
}

type Prompt = ReplayedPrompt & { conversation: string; label?: Label };
type Labelled = Prompt & { label: Label };
type Mission = ReplayedMission & { conversation: string };
type Alarm = { conversation: string; turn: number; line: string };

const [labelsPath, ...folders] = Deno.args.filter((word) => word !== "--list");
if (!labelsPath || folders.length === 0) {
  console.error("usage: deno run -A bench/conversations.ts [--list] LABELS FOLDER...");
  Deno.exit(2);
}
const labels = new Map(
  [...readEntries(labelsPath)].map(({ record }) => record as unknown as Label)
    .map((label) => [`${label.conversation} ${Date.parse(label.time)}`, label]),
);

const prompts: Prompt[] = [];
const missions: Mission[] = [];
const alarms: Alarm[] = [];
// An empty home, so that no config of this machine bears on the scores.
const home = Deno.makeTempDirSync();
for (const path of folders.flatMap(transcriptsIn)) {
  const conversation = basename(path, ".jsonl");
  const noteAlarms = (turn: number, notices: string[] = []): void =>
    notices.filter((line) => /^\[kasidit\] (?:Wave|Loop)/.test(line))
      .forEach((line) => alarms.push({ conversation, turn, line }));
  const replayed = await replayConversation(path, {
    places: { ...locatePlaces(home), home, center: home, project: home },
    onPrompt(prompt) {
      prompts.push({ ...prompt, conversation, label: labels.get(`${conversation} ${prompt.time}`) });
      noteAlarms(prompt.turn, prompt.reply.notices);
    },
    onStop: (turn, { notices }) => noteAlarms(turn, notices),
  });
  missions.push(...replayed?.missions.map((mission) => ({ ...mission, conversation })) ?? []);
}
Deno.removeSync(home);

const labelled = prompts.filter((prompt): prompt is Labelled => prompt.label !== undefined);
const withRole = (...roles: Label["role"][]): Labelled[] => labelled.filter(({ label }) => roles.includes(label.role));
const accepts = ({ level, also }: Label, given: string): boolean => given === level || given === also;
const recommendsUltra = ({ reply }: Prompt): boolean =>
  !!reply.context?.some((line) => line.startsWith("[kasidit] routing → ultra"));
const showsLine = ({ reply }: Prompt): boolean =>
  !!reply.notices?.some((line) => /^\[kasidit\] (?:routing|unclear)/.test(line));
const missionOf = ({ conversation, turn }: Pick<Prompt, "conversation" | "turn">): Mission | undefined =>
  missions.findLast((mission) => mission.conversation === conversation && mission.firstTurn <= turn);
const starts = (prompt: Prompt): boolean => missionOf(prompt)?.firstTurn === prompt.turn;

/** The router applies `full` where it recommends `ultra`, and its answer is the recommendation. */
function levelOf({ level, heard }: Prompt): string {
  return level === "router" ? "off" : level === "full" && heard.reading.level === "ultra" ? "ultra" : level;
}

function row<T>(name: string, cases: T[], holds: (each: T) => boolean): void {
  const right = cases.filter(holds).length;
  const share = cases.length > 0 ? `${(100 * right / cases.length).toFixed(1)}%` : "-";
  console.log(`${name.padEnd(58)}${share.padStart(6)}  ${right}/${cases.length}`);
}

console.log(`${prompts.length} prompts; ${labelled.length} of ${labels.size} labels found their prompt`);
const work = withRole("new", "follow", "complaint");
const isRight = (prompt: Labelled): boolean => accepts(prompt.label, levelOf(prompt));
row("level right on work prompts", work, isRight);
row("  always lite", work, ({ label }) => accepts(label, "lite"));
row("  exactly", work, (prompt) => levelOf(prompt) === prompt.label.level);
row("  always lite, exactly", work, ({ label }) => label.level === "lite");
row("  on heavy ones", work.filter(({ label }) => ["full", "ultra"].includes(label.level)), isRight);
row(
  "follow-ups and complaints that stay in their mission",
  withRole("follow", "complaint"),
  (prompt) => prompt.inMission && !starts(prompt),
);
row("new work that starts a mission", withRole("new"), starts);
const isComplaint = ({ heard }: Prompt): boolean => heard.reading.role === "complaint";
row("complaints heard", withRole("complaint"), isComplaint);
row("other prompts heard as complaints", withRole("new", "follow", "approval", "aside"), isComplaint);
row(
  "ultra recommendations that are justified",
  labelled.filter(recommendsUltra),
  ({ label }) => accepts(label, "ultra"),
);
row("ultra recommendations, of all prompts", prompts, recommendsUltra);
row("routing lines shown, of all prompts", prompts, showsLine);

const waves = alarms.filter(({ line }) => line.includes("Wave"));
const labelsIn = (mission?: Mission): Label[] =>
  labelled.filter((prompt) => missionOf(prompt) === mission).map(({ label }) => label);
const labelledWaves = waves.filter((wave) =>
  labelled.some(({ conversation, turn }) => conversation === wave.conversation && turn === wave.turn)
);
console.log(`Waves: ${waves.length}; loops: ${alarms.length - waves.length}`);
row(
  "  labelled Waves on healthy work (under 2 complaints)",
  labelledWaves,
  (wave) => labelsIn(missionOf(wave)).filter(({ role }) => role === "complaint").length < 2,
);
const stuck = new Set(labelled.filter(({ label }) => label.stuck).map(missionOf));
row(
  "  missions with a stuck user that got a Wave",
  [...stuck],
  (mission) => waves.some((wave) => missionOf(wave) === mission),
);

const recorded = missions.filter(({ outcome }) => outcome);
row("missions that are recorded", missions, ({ outcome }) => outcome !== undefined);
for (const [name, group] of [...Map.groupBy(recorded, ({ outcome, why }) => `${outcome} ${why}`)].sort()) {
  row(`  ${name}`, recorded, (mission) => group.includes(mission));
}
row("pass rate of the records", recorded, ({ outcome }) => outcome === "pass");

// A record speaks of how its mission ended, so it is compared with the last piece of work that began by then.
const judged = recorded.flatMap((mission) => {
  const last = labelled.findLast((prompt) => missionOf(prompt) === mission);
  const opening = last &&
    withRole("new").findLast(({ conversation, turn }) => conversation === last.conversation && turn <= last.turn);
  const truth = opening?.label.outcome;
  return truth === "pass" || truth === "fail" ? [{ outcome: mission.outcome, truth }] : [];
});
row("pass rate by the labels", judged, ({ truth }) => truth === "pass");
for (const outcome of ["pass", "fail"]) {
  row(
    `${outcome} records that the labels agree with`,
    judged.filter((each) => each.outcome === outcome),
    ({ truth }) => truth === outcome,
  );
  row(
    `  work labelled ${outcome} that is recorded so`,
    judged.filter(({ truth }) => truth === outcome),
    (each) => each.outcome === outcome,
  );
}

if (Deno.args.includes("--list")) {
  for (const { conversation, firstTurn, turns, kind, why } of recorded.filter(({ outcome }) => outcome === "fail")) {
    console.log(`fail ${conversation} from turn ${firstTurn}, ${turns} turns: ${kind}, ${why}`);
  }
  for (const { conversation, turn, line } of alarms) {
    console.log(`${conversation} turn ${turn}: ${line.split(". ")[0]}`);
  }
}
