import { displayPath, type Places } from "../host/places.ts";
import { parseLevel } from "../mode/levels.ts";
import { timestamp } from "../store/json.ts";
import { count } from "../store/text.ts";
import { type CommandLine, UsageError } from "./command.ts";
import { paint, print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";
import type { AuditedFile, AuditRequest } from "./reading/audit_file.ts";
import { readTranscripts } from "./reading/threads.ts";
import { parseSince } from "./since.ts";
import { namedTranscripts } from "./transcripts.ts";

export async function run({ words, switches, values }: CommandLine): Promise<number> {
  if (values.turn !== undefined && !/^[1-9]\d{0,8}$/.test(values.turn)) {
    throw new UsageError(`cannot read --turn "${values.turn}": use a turn's number, counted from 1`);
  }
  const places = commandPlaces();
  const request: AuditRequest = {
    places,
    since: parseSince(values.since),
    turn: Number(values.turn) || undefined,
    level: parseLevel(values.level),
    allRules: switches.has("all"),
    explains: switches.has("explain"),
  };
  const { results: audits, errors } = await readTranscripts(namedTranscripts(words, places), "audit", request);
  [...new Set(audits.flatMap(({ warnings }) => warnings)), ...errors].forEach(warn);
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

function describe({ path, findings, remarks }: AuditedFile, places: Places): string[] {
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

function summary(audits: AuditedFile[], turns: number): string {
  const types = audits.flatMap(({ findings }) => findings.map(({ type }) => type));
  const tallies = [...new Set(types)].sort().map((type) => `${types.filter((each) => each === type).length} ${type}`);
  const found = types.length ? `${count(types.length, "finding")} (${tallies.join(", ")})` : "no findings";
  return `${count(audits.length, "conversation")}, ${count(turns, "turn")}: ${found}`;
}
