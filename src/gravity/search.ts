import MiniSearch from "minisearch";
import { type Places, shortPath } from "../host/places.ts";
import { clip } from "../store/text.ts";
import type { Tier } from "./item.ts";
import type { Observer } from "../store/observer.ts";
import { type Passage, readPassages } from "./passages.ts";
import { fold, parseQuery, type Query, splitRun, termsOf } from "./terms.ts";

const MAX_QUERY_LENGTH = 500;
const SNIPPET = { length: 160, lead: 40 };
const TITLE_BOOST = 2;
const PROJECT_BOOST = 1.2;
/** A word shorter than this matches only itself; a longer one also words that start with it. */
const MIN_PREFIX_LENGTH = 3;

export interface Hit {
  source: Tier;
  file: string;
  line: number;
  snippet: string;
  score: number;
}

/** The best passages by BM25. Only when the query as typed finds nothing is it read loosely. */
export function search(places: Places, text: string, limit: number, observer: Observer): Hit[] {
  if (text.length > MAX_QUERY_LENGTH) {
    throw new Error(`cannot search: the query passes the limit of ${MAX_QUERY_LENGTH} characters`);
  }
  const query = parseQuery(text);
  const hits = rank(readPassages(places, observer), query, limit, false);
  if (hits.length > 0) return hits;
  return rank(readPassages(places, observer), { ...query, runs: query.runs.flatMap(splitRun) }, limit, true);
}

export function describeHits(places: Places, query: string, hits: Hit[], mark = (place: string) => place): string {
  if (hits.length === 0) return `Nothing in the project's notes or the center matches "${query}".`;
  return hits.map(({ file, line, snippet }) => `${mark(`${shortPath(file, places)}:${line}`)}: ${snippet}`).join("\n");
}

function rank(passages: Iterable<Passage>, query: Query, limit: number, allowTypos: boolean): Hit[] {
  const wanted = [...query.words, ...query.runs];
  // The index serves one query, so it holds only the passages and terms that could match it.
  const stems = wanted.map((term) => allowTypos && query.words.includes(term) ? term.slice(0, 2) : term);
  // One letter turns any short word into another: "force" is no typo of "for".
  const isTooShort = (term: string): boolean =>
    allowTypos && term.length <= MIN_PREFIX_LENGTH && !wanted.includes(term);
  const index = new MiniSearch<{ id: number; text: string; title: string }>({
    fields: ["text", "title"],
    tokenize: (text) => termsOf(text, query),
    processTerm: (term) => stems.some((stem) => term.startsWith(stem)) && !isTooShort(term) && term,
  });
  const candidates: Passage[] = [];
  for (const passage of passages) {
    const folded = fold(`${passage.title} ${passage.text}`);
    if (!stems.some((stem) => folded.includes(stem))) continue;
    index.add({ id: candidates.push(passage) - 1, text: passage.text, title: passage.title });
  }
  const results = index.search(wanted.join(" "), {
    tokenize: (terms) => terms.split(" "),
    prefix: (term) => term.length >= MIN_PREFIX_LENGTH,
    fuzzy: (term) => allowTypos && term.length > MIN_PREFIX_LENGTH && query.words.includes(term) && 0.25,
    boost: { title: TITLE_BOOST },
    boostDocument: (id) => candidates[id]!.source === "project" ? PROJECT_BOOST : 1,
  });
  // What was promoted or pulled is in both tiers, and is shown once.
  const hits = new Map<string, Hit>();
  for (const { id, score, terms } of results) {
    if (hits.size === limit) break;
    const passage = candidates[id]!;
    const key = passage.text.trim();
    if (hits.has(key)) continue;
    hits.set(key, {
      source: passage.source,
      file: passage.path,
      ...bestLine(passage, terms),
      score: Number(score.toFixed(2)),
    });
  }
  return [...hits.values()];
}

/** The line of a passage that holds the most of `terms`, cut around the first. A heading brings its next line along. */
function bestLine(passage: Passage, terms: string[]): Pick<Hit, "line" | "snippet"> {
  const lines = passage.text.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  const positions = lines.map(fold).map((line) => terms.map((term) => line.indexOf(term)).filter((at) => at >= 0));
  const best = positions.reduce((leader, found, at) => found.length > positions[leader]!.length ? at : leader, 0);
  const line = lines[best]!;
  const text = best === 0 && line.startsWith("#") ? lines.filter(Boolean).slice(0, 2).join(" — ") : line;
  const first = Math.min(line.length, ...positions[best]!);
  const skip = positions[best]!.length > 0 && text.length > SNIPPET.length && first > SNIPPET.length - SNIPPET.lead;
  const shown = skip ? `…${text.slice(first - SNIPPET.lead).replace(/^[\udc00-\udfff]/, "")}` : text;
  return { line: passage.line + best, snippet: clip(shown, SNIPPET.length) };
}
