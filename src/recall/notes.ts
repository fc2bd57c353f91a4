import { versionOf } from "../memory/cache.ts";
import { replaceCode } from "../store/fences.ts";
import { MEGABYTE, readUserText, statIfExists } from "../store/files.ts";
import { NOTES_FOLDER, notesPath } from "../store/project.ts";
import type { Stamp } from "./index_cache.ts";
import type { Note } from "./word_index.ts";

const MAX_NOTE_LENGTH = 2000;
const INACTIVE = /^[-*_ #]{0,6}status[*_ ]{0,3}:[*_` ]{0,6}(?:none|done|completed?|finished|closed|inactive)\b/im;
const MARKER = /^\s*(?:#+|[-*+])\s/;
/** A list item with its wrapped lines, since half a sentence may say the opposite of the whole; else a line. */
const NOTE = /^[ \t]*[-*+] .*(?:\n[ \t]+[^\s*+-].*){0,20}|.+/gm;
/** The title, which names the file and not a subject; a rule; a blank line; a path with nothing said of it. */
const NO_NOTE = /^(?:# |[-|:=*_\s]*$|[-*+] +`[^`\s]*[./][^`\s]*`\s*$)/;
/** The file or folder that a line opens with. */
const OPENING_PATH = /^`(?:[^`]*\/)?([^`/]+)\/?`|^(?:[\w.-]+\/)+([\w.-]+)/;

/** A Markdown file of `.kasidit/`, without its comments and with each code block as one indented line. */
export interface Page extends Stamp {
  text: string;
}

/** The page from the last of the checkouts that has it. */
export function readPage(checkouts: string[], name: string): Page | undefined {
  for (const checkout of checkouts.toReversed()) {
    const info = statIfExists(`${checkout}/${NOTES_FOLDER}/${name}`);
    if (!info) continue;
    const path = notesPath(checkout, name);
    const text = replaceCode(
      (readUserText(path, MEGABYTE) ?? "").replace(/\r\n?/g, "\n").replace(/<!--[^]*?(?:-->|$)/g, ""),
      ({ inside }) => `  \`${inside.split("\n").slice(1).map((line) => line.trim()).filter(Boolean).join(" ⏎ ")}\``,
    );
    return { name: path, version: versionOf(info), text };
  }
}

export function notesIn(markdown: string, most = Infinity): Note[] {
  const notes: Note[] = [];
  for (const { 0: note, index: offset } of markdown.matchAll(NOTE)) {
    if (NO_NOTE.test(note)) continue;
    const text = note.slice(0, MAX_NOTE_LENGTH).replace(MARKER, "").trim();
    const [, file, folder] = OPENING_PATH.exec(text) ?? [];
    const name = note[0] === "#" ? text : file ?? folder;
    if (notes.push({ offset, text, name, isStatement: true }) === most) break;
  }
  return notes;
}

/** The notes at these offsets of a page. A heading brings its section, unless a line of that is among them. */
export function notesAt(page: Page, offsets: number[]): string[] {
  return offsets.flatMap((offset) => {
    const rest = page.text.slice(offset, offset + MAX_NOTE_LENGTH);
    if (!/^#+ /.test(rest)) return notesIn(rest, 1).map(({ text }) => text);
    const section = rest.split(/[\r\n]#/, 1)[0]!;
    const [heading, ...below] = notesIn(section).map(({ text }) => text);
    const isAnswered = offsets.some((other) => other > offset && other < offset + section.length);
    return below.length && !isAnswered ? `${heading}: ${below.join("; ")}` : [];
  });
}

/** The path that the line at this offset opens with, as the lines that `scaffold` writes do. */
export function pathAt(page: Page, offset: number): string | undefined {
  return /^\s*[-*+] +`([^`\n]+)`/.exec(page.text.slice(offset, offset + MAX_NOTE_LENGTH))?.[1];
}

export function hasNotes(page?: Page): boolean {
  return page !== undefined && /^[^#\n\w\u0080-\uffff]{0,9}[\w\u0080-\uffff]/m.test(page.text);
}

/** What `MISSION.md` says, unless its status says that there is no mission. */
export function missionSummary(page?: Page): string | undefined {
  if (!page || INACTIVE.test(page.text)) return undefined;
  const lines = page.text.split("\n").map((line) => line.replace(MARKER, "").trim());
  return lines.filter((line) => line && line.toLowerCase() !== "mission").join(" | ") || undefined;
}
