import { replaceCode } from "../../store/fences.ts";

export interface ProseLine {
  text: string;
  /** The heading and the lead-in that the line stands under. */
  under: string;
  /** A list item or a table row. */
  listed: boolean;
}

const MAX_TEXT = 200_000;
const MAX_LINE = 4000;
const CODE = "\0";
const BULLET = /^(?:[-*+•]|\d{1,3}[.)])\s+/;
const HEADING = /^#{1,6} |^\*\*[^*]{1,80}\*\*:?$/;
const QUOTATION = /"[^"]{1,300}"|“[^”]{1,300}”|(?<![\w'])'[^']{1,200}'(?!\w)|~~[^~]{1,300}~~/g;
const NOT_OWN_WORDS = /^(?:>|\[kasidit[\w-]*\])/;

/** The lines in which the model speaks for itself: no code blocks, block quotes or Kasidit's own lines. */
export function proseLines(text: string): ProseLine[] {
  const lines: ProseLine[] = [];
  let [heading, leadIn] = ["", ""];
  const kept = text.length > MAX_TEXT ? text.slice(0, MAX_TEXT) : text;
  for (const raw of replaceCode(kept, () => CODE).split("\n")) {
    const line = raw.slice(0, MAX_LINE).trim().replace(/\s+/g, " ");
    if (line === CODE) leadIn = "";
    else if (line && !NOT_OWN_WORDS.test(line)) {
      const listed = BULLET.test(line) || line.startsWith("|");
      if (HEADING.test(line)) [heading, leadIn] = ["", ""];
      const plain = line.replace(BULLET, "").replace(/^#{1,6} |\*\*|\ufe0f/g, "").replaceAll("’", "'");
      const closesList = !listed && lines.at(-1)?.listed;
      if (closesList) [heading, leadIn] = ["", ""];
      lines.push({ text: plain, under: `${heading}\n${leadIn}`, listed });
      if (HEADING.test(line)) heading = plain;
      else if (plain.endsWith(":") && !(listed && leadIn)) leadIn = sentencesOf(plain).at(-1) ?? "";
      else if (!listed) leadIn = "";
    }
  }
  return lines;
}

export function sentencesOf(line: string): string[] {
  return line.split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc)\.|\/\.\.\.| \.) /);
}

/** Quoted words are someone else's, or an example. */
export function withoutQuotations(text: string): string {
  return text.replace(QUOTATION, "…");
}

export function quotationsIn(text: string): string[] {
  return text.match(QUOTATION) ?? [];
}
