import { clip, count } from "../store/text.ts";
import type { CheckEvidence, Evidence } from "./evidence.ts";
import type { ChangedFile } from "./evidence_files.ts";

/** These keep the page within the 65,536 characters of a pull request's description. */
const MAX_FILES = 100;
const MAX_PATH = 200;
const MAX_TEXT = 600;

const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };
const SESSIONS = { named: "session", current: "the current session,", latest: "this project's most recent session," };

export function evidenceMarkdown(evidence: Evidence): string {
  return [
    "## Evidence",
    "### Checks",
    checksTable(evidence),
    "### Open findings",
    ...findingsList(evidence),
    "### Files changed",
    ...filesList(evidence),
  ].join("\n\n");
}

function checksTable({ checks }: Evidence): string {
  const rows = Object.entries(checks).map(([kind, check]) => {
    const time = check.time ? `${check.time}, by ${check.by === "model" ? "the model" : "Kasidit"}` : "never";
    return `| ${kind} | ${stateCell(check)} | ${cell(check.ran ?? check.command)} | ${time} |`;
  });
  if (rows.length > 0) {
    return ["| Check | State | Command | Last run |", "| --- | --- | --- | --- |", ...rows].join("\n");
  }
  return 'No checks were found. Name them in `.kasidit/config.json`, as in `{ "checks": { "test": ["make test"] } }`.';
}

function stateCell({ state, outcome, details }: CheckEvidence): string {
  const words = state === "stale" ? `stale (last ${outcome})` : state;
  return (state === "passed" ? words : `**${words}**`) + (details ? `: ${cell(details)}` : "");
}

function findingsList({ session, findings }: Evidence): string[] {
  if (!session) return ["Not known: Kasidit has no session for this project."];
  const place = `in ${SESSIONS[session.chosen]} ${code(session.id)}`;
  if (findings.length === 0) return [`None ${place}.`];
  return [`${count(findings.length, "finding")} ${place}:`, findings.map((text) => `- ${code(text)}`).join("\n")];
}

function filesList({ git, base, files }: Evidence): string[] {
  if (!git) return ["Not known: this is not a repository that git can read."];
  const amount = files.length > 0 ? count(files.length, "file") : "No files";
  const summary = base
    ? `${amount} since ${code(base.commit.slice(0, 7))}, the merge base with ${code(base.ref)}.`
    : `${amount} not committed. There is no merge base with a default branch; \`--base REF\` names one.`;
  const lines = files.slice(0, MAX_FILES).map(fileLine);
  if (files.length > MAX_FILES) lines.push(`- and ${files.length - MAX_FILES} more`);
  return lines.length > 0 ? [summary, lines.join("\n")] : [summary];
}

function fileLine({ path, change, from, committed }: ChangedFile): string {
  const origin = from ? ` from ${code(from, MAX_PATH)}` : "";
  return `- ${code(path, MAX_PATH)} ${change}${origin}${committed ? "" : ", not committed"}`;
}

/** Only in a code span does a host leave mentions, issue numbers and addresses alone. */
function code(text: string, limit = MAX_TEXT): string {
  return span(visible(text, limit));
}

/** Renderers disagree on a pipe that follows a backslash, so that one goes between two spans. */
function cell(text: string): string {
  return visible(text, MAX_TEXT).split(/(?<=\\)\|/).map(span).join("|").replaceAll("|", "\\|");
}

function visible(text: string, limit: number): string {
  const escape = (character: string): string =>
    ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return clip(text.replace(INVISIBLE, escape), limit);
}

function span(text: string): string {
  const runs = new Set(text.match(/`+/g));
  let fence = "`";
  while (runs.has(fence)) fence += "`";
  const padding = /^[` ]|[` ]$/.test(text) && /[^ ]/.test(text) ? " " : "";
  return text && fence + padding + text + padding + fence;
}
