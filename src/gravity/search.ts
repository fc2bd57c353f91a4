import { type Places, shortPath } from "../host/places.ts";
import { lookUp } from "../recall/lookup.ts";
import { termOf, wordsOf } from "../recall/terms.ts";
import type { FileObserver } from "../store/observer.ts";
import { clip } from "../store/text.ts";
import { type Excerpt, readExcerpts } from "./excerpts.ts";
import type { Side } from "./item.ts";

const MAX_QUERY_LENGTH = 500;
const SNIPPET = { length: 160, lead: 40 };
const STANDING = { project: 1.2, center: 1, generated: 0.9 };
/** How much of the query a hit must hold. Checklists have a line on everything, so theirs must hold all of it. */
const COVERAGE = { note: 0.49, checklist: 0.99 };

export interface Hit {
  source: Side;
  file: string;
  line: number;
  snippet: string;
  score: number;
}

/** The excerpts that best answer a query. Where none holds half of it, the notes that hold any of it. */
export function search(places: Places, query: string, limit: number, observer: FileObserver): Hit[] {
  if (query.length > MAX_QUERY_LENGTH) {
    throw new Error(`cannot search: the query passes the limit of ${MAX_QUERY_LENGTH} characters`);
  }
  const { found, terms } = lookUp([...readExcerpts(places, observer)], query);
  const close = found.filter(({ note, coverage }) => coverage >= COVERAGE[note.isChecklist ? "checklist" : "note"]);
  const ranked = (close.length ? close : found.filter(({ note }) => !note.isChecklist))
    .map(({ note, score }) => ({ note, score: score * standingOf(note) }))
    .sort((a, b) => b.score - a.score);
  // What was promoted, pulled or shared is in two places, and is shown once.
  const hits = new Map<string, Hit>();
  for (const { note, score } of ranked) {
    if (hits.size === limit) break;
    const key = note.text.trim();
    if (hits.has(key)) continue;
    hits.set(key, { source: note.source, file: note.path, ...bestLine(note, terms), score: Number(score.toFixed(2)) });
  }
  return [...hits.values()];
}

/** The pages that `scaffold` writes name a word on dozens of lines, which would bury the one fact about it. */
function standingOf({ source, path }: Excerpt): number {
  return STANDING[/\/\.kasidit\/(?:INDEX|RELATIONS)\.md$/.test(path) ? "generated" : source];
}

export function describeHits(places: Places, query: string, hits: Hit[], mark = (place: string) => place): string {
  if (hits.length === 0) return `Nothing in the project's notes or the center matches "${query}".`;
  return hits.map(({ file, line, snippet }) => `${mark(`${shortPath(file, places)}:${line}`)}: ${snippet}`).join("\n");
}

/** The line of an excerpt that holds the most of `terms`, cut around the first. A heading brings its next line along. */
function bestLine(excerpt: Excerpt, terms: string[]): Pick<Hit, "line" | "snippet"> {
  const lines = excerpt.text.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  const shared = lines.map((line) => [...new Set(wordsOf(line))].filter((word) => terms.includes(termOf(word))));
  const best = shared.reduce((leader, words, at) => words.length > shared[leader]!.length ? at : leader, 0);
  const line = lines[best]!;
  const text = best === 0 && line.startsWith("#") ? lines.filter(Boolean).slice(0, 2).join(" — ") : line;
  const first = line.toLowerCase().indexOf(shared[best]![0] ?? "");
  const skip = text.length > SNIPPET.length && first > SNIPPET.length - SNIPPET.lead;
  const shown = skip ? `…${text.slice(first - SNIPPET.lead).replace(/^[\udc00-\udfff]/, "")}` : text;
  return { line: excerpt.line + best, snippet: clip(shown, SNIPPET.length) };
}
