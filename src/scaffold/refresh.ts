import { type Generated, GENERATED_FILE, isAsGenerated, readGenerated, saveGenerated } from "../gravity/generated.ts";
import { versionOf } from "../gravity/item.ts";
import { editNote, type EditResult } from "../gravity/notes.ts";
import type { FileObserver } from "../store/observer.ts";
import { NOTES_FOLDER } from "../store/project.ts";
import { count } from "../store/text.ts";

interface FreshPage {
  name: string;
  header: string;
  lines: string[];
}

/** Brings a generated page up to date line by line. One that Kasidit never wrote is left whole. */
export function refreshPage(project: string, { name, header, lines }: FreshPage, observer: FileObserver): EditResult {
  const generated = readGenerated(project, name);
  const path = `${NOTES_FOLDER}/${name}`;
  let isForeign = false;
  const result = editNote(project, name, (text) => {
    if (!text?.trim()) return `${header}\n${lines.map((line) => `${line}\n`).join("")}`;
    isForeign = generated.size === 0 && !text.includes(header);
    if (isForeign) return text;
    if (/^<{7} /m.test(text)) throw new Error(`cannot refresh "${path}": resolve its merge conflict, or delete it`);
    const fresh = new Set(lines);
    const unknown = generated.size ? 0 : text.split("\n").filter((line) => keyOf(line) && !fresh.has(line)).length;
    if (unknown) {
      observer.problems.add(
        `"${NOTES_FOLDER}/${GENERATED_FILE}" was missing or broken, so "${path}" keeps ${count(unknown, "line")} ` +
          "that may be yours or out of date; delete the page to have it written afresh",
      );
    }
    return mergeLines(text, lines, generated);
  });
  if (isForeign) return "kept";
  saveGenerated(project, name, new Map(lines.map((line) => [keyOf(line)!, versionOf(line)])));
  return result;
}

/** Replaces or drops the lines that are still as they were written, and adds those that are new. */
export function mergeLines(text: string, fresh: string[], generated: Generated): string {
  const lines = text.replace(/\n$/, "").split("\n");
  const present = new Set(lines.map(keyOf));
  const latest = new Map(fresh.map((line) => [keyOf(line), line]));
  // A new line goes before the next one that is there already, which never parts a line from a note below it.
  const newBefore = new Map<string | undefined, string[]>();
  const waiting: string[] = [];
  for (const [key, line] of latest) {
    if (present.has(key)) newBefore.set(key, waiting.splice(0));
    else if (!generated.has(key!)) waiting.push(line);
  }
  const merged = lines.flatMap((line) => {
    const key = keyOf(line);
    const added = newBefore.get(key) ?? [];
    newBefore.delete(key);
    const isOurs = key !== undefined && isAsGenerated(generated, key, line);
    return added.concat(isOurs ? latest.get(key) ?? [] : line);
  });
  const end = merged.findLastIndex((line) => keyOf(line) !== undefined) + 1 || merged.length;
  const belowNotes = merged.findIndex((line, index) => index >= end && !/^\s+\S/.test(line));
  return merged.toSpliced(belowNotes < 0 ? merged.length : belowNotes, 0, ...waiting).join("\n") +
    (text.endsWith("\n") ? "\n" : "");
}

/** The path that a line is about. */
function keyOf(line: string): string | undefined {
  return /^[-*+] +`([^`]+)`/.exec(line)?.[1];
}
