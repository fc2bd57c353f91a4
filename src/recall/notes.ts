import { MEGABYTE, readUserText, statIfExists } from "../store/files.ts";
import { NOTES_FOLDER, notesPath } from "../store/project.ts";
import { bestOf } from "./ranking.ts";
import type { Query } from "./terms.ts";
import { indexFor, type Passage, searchIndex } from "./word_index.ts";

const MAX_NOTE_LENGTH = 2000;
const INACTIVE = /^[-*_ #]{0,6}status[*_ ]{0,3}:[*_` ]{0,6}(?:none|done|completed?|finished|closed|inactive)\b/im;
const MARKER = /^\s*(?:#+|[-*+])\s/;
/** A list item with its wrapped lines, since half a sentence may say the opposite of the whole; else a line. */
const NOTE = /^[ \t]*[-*+] .*(?:\r?\n[ \t]+[^\s*+-].*){0,20}|.+/gm;
/** The title, which names the file and not a subject; a fence; a rule; a blank line. */
const NO_NOTE = /^(?:# |\s*```|[-|:=*_\s]*$)/;

/** A Markdown file of `.kasidit/`, without its comments. */
export interface Page {
  name: string;
  info: Deno.FileInfo;
  text: string;
}

/** The page from the last of the checkouts that has it. */
export function readPage(checkouts: string[], name: string): Page | undefined {
  for (const checkout of checkouts.toReversed()) {
    const info = statIfExists(`${checkout}/${NOTES_FOLDER}/${name}`);
    if (!info) continue;
    const path = notesPath(checkout, name);
    return { name: path, info, text: (readUserText(path, MEGABYTE) ?? "").replace(/<!--[^]*?(?:-->|$)/g, "") };
  }
}

/**
 * The lines that bear on a query, best first. A heading that does brings its section, unless a line of it does.
 * With a `center`, a large page is indexed there.
 */
export function matchingNotes(page: Page | undefined, query: Query, center?: string): string[] {
  if (!page) return [];
  const index = center && indexFor(center, page, () => notesIn(page.text));
  const offsets = index
    ? searchIndex(index, query)
    : bestOf(notesIn(page.text), ({ text }) => text, query).map(({ offset }) => offset);
  return offsets.flatMap((offset) => {
    const rest = page.text.slice(offset, offset + MAX_NOTE_LENGTH);
    if (!/^#+ /.test(rest)) return notesIn(rest, 1).map(({ text }) => text);
    const section = rest.split(/[\r\n]#/, 1)[0]!;
    const [heading, ...below] = notesIn(section).map(({ text }) => text);
    const isAnswered = offsets.some((other) => other > offset && other < offset + section.length);
    return below.length && !isAnswered ? `${heading}: ${below.join("; ")}` : [];
  });
}

export function hasNotes(page?: Page): boolean {
  return page !== undefined && /^[^#\n\w\u0080-\uffff]{0,9}[\w\u0080-\uffff]/m.test(page.text);
}

/** What `MISSION.md` says, unless its status says that there is no mission. */
export function activeMission(page?: Page): string | undefined {
  if (!page || INACTIVE.test(page.text)) return undefined;
  const lines = page.text.split("\n").map((line) => line.replace(MARKER, "").trim());
  return lines.filter((line) => line && line.toLowerCase() !== "mission").join(" | ") || undefined;
}

function notesIn(markdown: string, most = Infinity): Passage[] {
  const notes: Passage[] = [];
  for (const { 0: note, index: offset } of markdown.matchAll(NOTE)) {
    if (!NO_NOTE.test(note)) notes.push({ offset, text: note.slice(0, MAX_NOTE_LENGTH).replace(MARKER, "").trim() });
    if (notes.length === most) break;
  }
  return notes;
}
