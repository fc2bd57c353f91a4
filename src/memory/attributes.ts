import { dirname } from "pathe";
import { MEGABYTE, readEditable, replaceFile } from "../store/files.ts";
import { notesPath } from "../store/project.ts";

const LINES = "# Each line is a record of its own, so git keeps the lines of both sides.\n*.jsonl merge=union\n";

/** Has git merge a store in `.kasidit/` line by line. A choice of the user's for these files stands. */
export function mergeByLines(store: string): void {
  const path = notesPath(dirname(dirname(store)), ".gitattributes");
  const { mark, text } = readEditable(path, MEGABYTE) ?? { mark: "", text: "" };
  if (/^[ \t]*\/?\*\.jsonl[ \t].*\bmerge\b/m.test(text)) return;
  const added = (/[^\n]$/.test(text) ? "\n" : "") + LINES;
  replaceFile(path, mark + text + (text.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added));
}
