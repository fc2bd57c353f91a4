import { displayPath, type Places } from "../host/places.ts";
import { startingFolder } from "../host/transcript/locate.ts";
import { type Level, parseLevel } from "../mode/levels.ts";
import { problemsOf, readLayers, resolveSettings } from "../mode/resolve.ts";
import { timestamp } from "../store/json.ts";
import { findProject } from "../store/project.ts";
import { count } from "../store/text.ts";
import { type Audit, auditTranscript } from "../verify/audit.ts";
import { explainer, type Remark } from "../verify/explain.ts";
import { type Call, UsageError } from "./command.ts";
import { paint, print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";
import { parseSince } from "./since.ts";
import { namedTranscripts, readTranscripts } from "./transcripts.ts";

type Audited = Audit & { path: string; remarks: Remark[] };

interface Request {
  since: number;
  turn?: number;
  level?: Level;
  allRules: boolean;
  explains: boolean;
}

export async function run({ words, switches, values }: Call): Promise<number> {
  if (values.turn !== undefined && !/^[1-9]\d{0,8}$/.test(values.turn)) {
    throw new UsageError(`cannot read --turn "${values.turn}": use a turn's number, counted from 1`);
  }
  const request: Request = {
    since: parseSince(values.since),
    turn: Number(values.turn) || undefined,
    level: parseLevel(values.level),
    allRules: switches.has("all"),
    explains: switches.has("explain"),
  };
  const places = commandPlaces();
  const warnings = new Set<string>();
  const { results: audits, errors } = await readTranscripts(
    namedTranscripts(words, places),
    "audit",
    (path, onProgress) => auditFile(path, request, places, warnings, onProgress),
  );
  [...warnings, ...errors].forEach(warn);
  const findings = audits.flatMap(({ path, findings }) =>
    findings.map(({ dispute: _, ...finding }) => ({ transcript: path, ...finding, time: timestamp(finding.time) }))
  );
  const turns = audits.reduce((sum, audit) => sum + audit.turns, 0);
  const explanation = audits.flatMap(({ path, remarks }) =>
    remarks.map((remark) => ({ transcript: path, ...remark, time: timestamp(remark.time) }))
  );
  if (switches.has("json")) {
    printJson({ transcripts: audits.length, turns, findings, errors, ...(request.explains && { explanation }) });
  } else if (audits.length) {
    print([...audits.flatMap((audit) => describe(audit, places)), summary(audits, turns)].join("\n"));
  } else if (!errors.length) {
    print(`No conversations found for ${displayPath(places.project, places)}. Name a transcript to audit it.`);
  }
  return findings.length || errors.length ? 1 : 0;
}

/** Each conversation is judged by the config of the project in which it took place. */
async function auditFile(
  path: string,
  { explains, level, ...request }: Request,
  places: Places,
  warnings: Set<string>,
  onProgress: (offset: number) => void,
): Promise<Audited | undefined> {
  const project = findProject(startingFolder(path) ?? places.project, places.home);
  const layers = await readLayers({ ...places, project });
  for (const problem of problemsOf(layers)) warnings.add(problem);
  const { mode, checks } = resolveSettings(layers);
  const { observer, remarks } = explainer((turn, time) =>
    explains && time >= request.since && turn === (request.turn ?? turn)
  );
  const audit = await auditTranscript(path, {
    ...request,
    project,
    level: level ?? mode,
    checks,
    observer,
    onProgress,
  });
  return audit && { ...audit, path, remarks };
}

function describe({ path, findings, remarks }: Audited, places: Places): string[] {
  const explained = remarks.flatMap(({ turn, time, subject, text, verdict }, index) => [
    ...turn === remarks[index - 1]?.turn ? [] : [`  turn ${turn}, ${timestamp(time)}`],
    `    ${subject.padEnd(8)} ${text}${verdict ? paint("dim", ` → ${verdict}`) : ""}`,
  ]);
  const found = findings.flatMap(({ turn, time, message, evidence }) => [
    `  turn ${turn}, ${timestamp(time)}`,
    `    ${paint("yellow", message)}`,
    ...(evidence ? [`    ${paint("dim", `> ${evidence}`)}`] : []),
  ]);
  const lines = [...explained, ...found];
  return lines.length ? [paint("bold", displayPath(path, places)), ...lines, ""] : [];
}

function summary(audits: Audited[], turns: number): string {
  const types = audits.flatMap(({ findings }) => findings.map(({ type }) => type));
  const tallies = [...new Set(types)].sort().map((type) => `${types.filter((each) => each === type).length} ${type}`);
  const found = types.length ? `${count(types.length, "finding")} (${tallies.join(", ")})` : "no findings";
  return `${count(audits.length, "conversation")}, ${count(turns, "turn")}: ${found}`;
}
