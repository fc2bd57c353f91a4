import { DECLINABLE, HEAVY, LEAD_INS } from "./concepts.ts";
import { withoutMentions } from "./mentions.ts";
import type { Model } from "./model/model.ts";
import { isListItem } from "./output_lines.ts";
import { ownLines, PASTED, type SetAside } from "./pasted.ts";
import { phrasesOf } from "./phrases.ts";
import { endsClause, phraseOf, stemOf, wordsOf } from "./words.ts";

/** A word, or a phrase of the vocabulary with the concepts that it stands for. */
export interface Term {
  text: string;
  stems: string[];
  concepts: string[];
}

/** What the user asked for, apart from all that merely occurs in the prompt. */
export interface RequestText {
  /** The user's own lines, with file names and quotations. */
  request: string;
  words: string[];
  terms: Term[];
  /** The files that the user names, each once. */
  files: string[];
  listItems: number;
  setAside: SetAside[];
}

const MAX_REQUEST = 4000;
const MAX_WORDS = 320;
const LAST_WORDS = 60;

/** How many terms may lie between a negation and the work that it turns down. */
const NEGATION_REACH = 5;

function termsOf(model: Model, words: readonly string[]): Term[] {
  const stems = words.map(stemOf);
  return phrasesOf(model, "concepts", stems).map(({ start, end, groups }) => ({
    text: end - start === 1 ? words[start]! : phraseOf(words.slice(start, end)),
    stems: stems.slice(start, end),
    concepts: groups,
  }));
}

/** The terms that a negation at `index` covers: up to the clause's edge, if they name work to turn down. */
function negatedBy(terms: readonly Term[], index: number, step: 1 | -1): Term[] {
  const covered: Term[] = [];
  let declines = false;
  for (let next = index + step; terms[next]; next += step) {
    const term = terms[next]!;
    if (endsClause(term.text) || term.concepts.includes("contrast")) break;
    if (!declines && covered.length === NEGATION_REACH) break;
    declines ||= term.concepts.some((concept) => DECLINABLE.includes(concept));
    covered.push(term);
  }
  if (!declines) return [];
  return step === 1 ? [terms[index]!, ...covered] : [...covered.reverse(), terms[index]!];
}

function withoutNegated(terms: Term[], setAside: SetAside[]): Term[] {
  const dropped: Term[] = [];
  terms.forEach((term, index) => {
    const step = term.concepts.includes("negation") ? 1 : term.concepts.includes("negation-after") ? -1 : 0;
    const negated = step && !dropped.includes(term) ? negatedBy(terms, index, step) : [];
    if (negated.length === 0) return;
    setAside.push({ text: phraseOf(negated.map(({ text }) => text)), reason: "negated" });
    dropped.push(...negated);
  });
  return dropped.length ? terms.filter((term) => !dropped.includes(term)) : terms;
}

/** Whether the term stands where an order's verb does, as in "please refactor modal". */
function isOrder(terms: readonly Term[], index: number): boolean {
  const before = terms[index - 1];
  if (!before || endsClause(before.text)) return true;
  return !before.concepts.includes("article") && before.concepts.some((concept) => LEAD_INS.includes(concept));
}

/** In "the security audit doc" and "หน้า migration" the heavy words only say which document or page is meant. */
function withoutTitles(terms: Term[], setAside: SetAside[]): Term[] {
  const isHeavy = (term?: Term): boolean => term?.concepts.some((concept) => HEAVY.includes(concept)) ?? false;
  const kept = [...terms];
  terms.forEach(({ concepts }, index) => {
    const step = concepts.includes("label") ? -1 : concepts.includes("label-before") ? 1 : 0;
    for (let next = index + step; step && isHeavy(terms[next]) && !isOrder(terms, next); next += step) {
      setAside.push({ text: terms[next]!.text, reason: "part of a name" });
      kept[next] = { text: terms[next]!.text, stems: ["_title"], concepts: ["title"] };
    }
  });
  return kept;
}

/** `/gsd:plan-phase 3` is read as the words of its name, then its arguments. */
function withCommandAsWords(text: string): string {
  if (!text.startsWith("/")) return text;
  return text.replace(/^\/([\w:-]+)(?!\S)/, (_, name: string) => `_command ${name.replace(/[:_-]/g, " ")}`);
}

/** "Fix these" under a pasted advisory makes the advisory the request. */
function pointsAtAdvisory(words: readonly string[], setAside: readonly SetAside[]): boolean {
  const pointer = words.findIndex((word) => word === "fix" || word === "patch" || word === "address") + 1;
  return pointer > 0 && ["this", "these", "it", "them"].includes(words[pointer]!) &&
    setAside.some(({ text }) => text.includes("CVE-") || text.includes("GHSA-"));
}

export function read(model: Model, prompt: string): RequestText {
  const setAside: SetAside[] = [];
  const lines = ownLines(prompt, setAside);
  const all = wordsOf(withoutMentions(withCommandAsWords(lines.join("\n")), setAside));
  if (pointsAtAdvisory(all, setAside)) all.push("cve");
  const words = all.length > MAX_WORDS ? [...all.slice(0, MAX_WORDS - LAST_WORDS), ...all.slice(-LAST_WORDS)] : all;
  return {
    request: lines.filter((line) => line !== PASTED).join("\n").slice(0, MAX_REQUEST),
    words,
    terms: withoutTitles(withoutNegated(termsOf(model, words), setAside), setAside),
    files: [...new Set(setAside.filter(({ reason }) => reason === "file name").map(({ text }) => text))],
    listItems: lines.length > 1 ? lines.filter(isListItem).length : 0,
    setAside,
  };
}
