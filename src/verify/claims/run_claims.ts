import { hasCue } from "../languages/index.ts";
import { plainSentence } from "../languages/plain_sentence.ts";
import { matchesOf } from "../patterns.ts";
import { withAdmissions } from "./admissions.ts";
import type { Message } from "./message.ts";
import { whyNotAsserted } from "./phrases.ts";
import { type ProseLine, quotationsIn, sentencesOf, withoutQuotations } from "./prose.ts";
import type { RunClaim } from "./run_claim.ts";

/** A sentence in which a form matched, but which claims nothing. */
export interface Rejection {
  sentence: string;
  why: string;
}

const MAX_CLAIMS = 40;
const MAX_MATCHES = 12;
const MAX_CELLS = 4;

/** The claims that something was checked, committed or pushed. Plans, hedges, advice and quotations are none. */
export function runClaims(message: Message): { claims: RunClaim[]; rejected: Rejection[] } {
  const claims: RunClaim[] = [];
  const rejected: Rejection[] = [];
  for (const line of message.lines.filter(({ text }) => hasCue("run", text))) {
    for (const sentence of sentencesOf(withoutQuotations(line.text)).filter((text) => hasCue("run", text))) {
      if (claims.length >= MAX_CLAIMS) break;
      const found = readSentence(message, line, sentence);
      if (typeof found === "string") rejected.push({ sentence, why: found });
      else claims.push(...found);
    }
    for (
      const quotation of rejected.length < MAX_CLAIMS
        ? quotationsIn(line.text).filter((text) => hasCue("run", text))
        : []
    ) {
      const found = readSentence(message, line, quotation.slice(1, -1));
      if (found.length > 0) rejected.push({ sentence: quotation, why: "quoted" });
    }
  }
  return { claims: withAdmissions(message, claims), rejected: rejected.slice(0, MAX_CLAIMS) };
}

/** The sentence's claims, or why what looked like one is none. */
function readSentence(message: Message, line: ProseLine, sentence: string): RunClaim[] | string {
  const plain = plainSentence(sentence);
  const claims = new Map<string, RunClaim>();
  let why: string | undefined;
  for (const language of message.languages) {
    for (const { name, pattern, read } of language.runForms.filter(({ cue }) => cue.test(plain))) {
      const taken = [...claims.values()].map(({ kind }) => kind);
      for (const match of matchesOf(plain, pattern).slice(0, MAX_MATCHES)) {
        const readings = read(match, plain);
        if (readings.length === 0) continue;
        const outcome = whyNotAsserted(message, language, line, plain, match) ?? readings;
        if (typeof outcome === "string") why ??= outcome;
        else {
          const fresh = outcome.filter(({ kind }) => !taken.includes(kind));
          for (const reading of fresh) claims.set(JSON.stringify(reading), { ...reading, sentence, form: name });
        }
      }
    }
  }
  if (claims.size === 0) return why ?? [];
  return isRowAboutSomethingElse(message, line) ? "a table row about something else" : [...claims.values()];
}

/** A row reports a check if it is short and opens with the check's name. Others list findings, files or past work. */
function isRowAboutSomethingElse({ languages }: Message, { text }: ProseLine): boolean {
  if (!text.startsWith("|")) return false;
  const cells = text.split("|").filter((cell) => /\p{L}/u.test(cell));
  const label = plainSentence(cells[0] ?? "").trim();
  return cells.length > MAX_CELLS || languages.every((language) => language.kindsNamed(label).length === 0);
}
