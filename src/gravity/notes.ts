import { MEGABYTE, readEditable, replaceFile } from "../store/files.ts";
import { notesPath } from "../store/project.ts";

const MAX_NOTE_BYTES = 4 * MEGABYTE;

export type EditResult = "created" | "updated" | "unchanged" | "kept";

export function readNote(path: string): string | undefined {
  return readEditable(path, MAX_NOTE_BYTES)?.text;
}

/** Passes a note's text, with LF line ends, through `edit` and saves it in the form in which it was found. */
export function editNote(project: string, name: string, edit: (text: string | undefined) => string): EditResult {
  const path = notesPath(project, name);
  const file = readEditable(path, MAX_NOTE_BYTES);
  const before = file?.text.replace(/\r\n?/g, "\n");
  const after = edit(before);
  if (after === before) return "unchanged";
  replaceFile(path, (file?.mark ?? "") + (file?.text.includes("\r\n") ? after.replaceAll("\n", "\r\n") : after));
  return file ? "updated" : "created";
}
