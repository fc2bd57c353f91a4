import { readHead } from "../store/files.ts";
import { isInside } from "../store/project.ts";
import type { QueryTerm } from "./query.ts";
import type { RankedOffset } from "./ranking.ts";

const MAX_FILES = 6;
const HEAD_BYTES = 32 * 1024;
/** The share of the bar that a line must reach by itself for its file to be read. */
const PROMISING = 0.4;
/** A word that a file has this often counts half, and more than `MAX_MENTIONS` add next to nothing. */
const HALF_WEIGHT_MENTIONS = 1.2;
const MAX_MENTIONS = 10;
/** A line and its file together usually score this many times the line alone. */
const USUAL_GAIN = 1.7;
/** Any large file has most words of a long request, so together they count for no more than those of a usual one. */
const MAX_WEIGHT = 5;

/**
 * The best lines of the index, ranked again by what their files say, since a line has only a dozen words. No line
 * loses by it: one that a person wrote may say what its file does not.
 */
export function rankByContents(
  matches: RankedOffset[],
  bar: number,
  terms: QueryTerm[],
  contentsOf: (offset: number) => string | undefined,
): RankedOffset[] {
  const scale = Math.min(1, MAX_WEIGHT / terms.reduce((sum, { weight }) => sum + weight, 0));
  return matches.slice(0, MAX_FILES).filter(({ score }) => score >= PROMISING * bar).map((match) => {
    const text = contentsOf(match.offset)?.toLowerCase();
    if (!text) return match;
    const score = terms.reduce((sum, { forms, weight }) => {
      const mentions = forms.reduce((sum, form) => sum + mentionsOf(form, text), 0);
      return sum + scale * weight * mentions / (mentions + HALF_WEIGHT_MENTIONS);
    }, match.score);
    return { ...match, score: Math.max(match.score, score / USUAL_GAIN) };
  }).sort((a, b) => b.score - a.score);
}

/** Splitting the text into words would take ten times as long. The stem of "query" is "queri", so an `i` is left off. */
function mentionsOf(term: string, text: string): number {
  if (term.length < 3) return 0;
  return text.split(term.length > 3 && term.endsWith("i") ? term.slice(0, -1) : term, MAX_MENTIONS + 1).length - 1;
}

/** How a source file starts. A clone may name any path, so only a plain file inside the project is read. */
export function readSourceFile(project: string, path: string): string | undefined {
  // Prose has a word on everything.
  if (/\.md$/i.test(path)) return undefined;
  try {
    const real = Deno.realPathSync(`${project}/${path}`);
    if (isInside(project, real) && Deno.statSync(real).isFile) return readHead(real, new Uint8Array(HEAD_BYTES));
  } catch {
    // The index may be out of date, and the line then stands on its own.
  }
}
