import type { JsonLine } from "../store/jsonl.ts";

/** What happened to a line of a store, where it shows, and the cure. */
export function damageOf(line: string): string | undefined {
  if (/^(?:<{7}|>{7}|\|{7})(?: |$)/.test(line)) {
    return "it has git's conflict markers; both sides are read, so just delete the marker lines";
  }
  if (line.includes("\0") || line.includes("\ufffd")) return "it is not UTF-8 text; save it as UTF-8";
  if (/\r[^\n]/.test(line)) return "its lines end in CR alone; save it with LF or CRLF line ends";
}

/**
 * The fault of a store whose records are lost to the way it was saved: as UTF-16, or with CR-only line ends. A line that
 * a crash tore or filled with zeros is none. What was read from such a store is not cached, or the next session would not hear of it.
 */
export function savingFault(path: string, entries: JsonLine[]): Error | undefined {
  const lost = entries.find(({ record, text }) => !record && /"\0[^\0]\0|\r[ \t]*\{/.test(text));
  return lost && new Error(`cannot read "${path}": ${damageOf(lost.text)}`);
}
