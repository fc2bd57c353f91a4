import { dirname } from "pathe";
import { MEGABYTE, readBytes, replaceFile } from "./files.ts";
import { type JsonObject, parseObject } from "./json.ts";

export const MAX_LINE_LENGTH = 64 * 1024;
export const MAX_STORE_BYTES = 256 * MEGABYTE;
const NEWLINE = 0x0a;
const USUAL_ENTRY_BYTES = 1024;
const MAX_SPREAD_LINES = 64;

/** A line that is not blank, or a record spread over several, as `jq` writes it without `-c`. */
export interface JsonLine {
  line: number;
  /** Byte offsets, so that a rewrite can keep the very bytes of everything else. */
  start: number;
  end: number;
  text: string;
  /** Absent for a torn, foreign or overlong line. */
  record?: JsonObject;
}

/** The entries of a JSON Lines file; none where it is missing. */
export function readEntries(path: string): Iterable<JsonLine> {
  const bytes = readBytes(path, MAX_STORE_BYTES);
  return bytes ? entriesOf(bytes) : [];
}

/** The entry that starts at a byte offset. */
export function entryAt(path: string, offset: number): JsonLine | undefined {
  const file = Deno.openSync(path);
  try {
    for (const size of [USUAL_ENTRY_BYTES, MAX_LINE_LENGTH]) {
      const bytes = new Uint8Array(size);
      file.seekSync(offset, Deno.SeekMode.Start);
      const length = file.readSync(bytes) ?? 0;
      const [entry] = entriesOf(bytes.subarray(0, length));
      if (entry?.record || length < size || size === MAX_LINE_LENGTH) return entry;
    }
  } finally {
    file.close();
  }
}

/** Adds a record on a line of its own, even after a torn one. The caller holds the file's lock. */
export function appendRecord(path: string, record: object): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  const separator = endsMidLine(path) ? "\n" : "";
  Deno.writeTextFileSync(path, `${separator}${JSON.stringify(record)}\n`, { append: true });
}

/** Removes the entries that match and counts them. The caller holds the file's lock. */
export function removeEntries(path: string, matches: (entry: JsonLine) => boolean): number {
  return replaceEntries(path, matches, []);
}

/** As `removeEntries`, and adds records at the end in the same step: a crash leaves the old ones or the new. */
export function replaceEntries(path: string, matches: (entry: JsonLine) => boolean, records: object[]): number {
  const bytes = readBytes(path, MAX_STORE_BYTES) ?? new Uint8Array();
  const doomed: JsonLine[] = [];
  for (const entry of entriesOf(bytes)) if (matches(entry)) doomed.push(entry);
  if (!doomed.length && !records.length) return 0;
  let length = doomed[0]?.start ?? bytes.length;
  doomed.forEach(({ end }, index) => {
    const next = doomed[index + 1]?.start ?? bytes.length;
    bytes.copyWithin(length, end, next);
    length += next - end;
  });
  const separator = records.length && length && bytes[length - 1] !== NEWLINE ? "\n" : "";
  const added = new TextEncoder().encode(separator + records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  const whole = new Uint8Array(length + added.length);
  whole.set(bytes.subarray(0, length));
  whole.set(added, length);
  replaceFile(path, whole, { mode: 0o600 });
  return doomed.length;
}

export function* entriesOf(bytes: Uint8Array): Generator<JsonLine> {
  const lines = new TextDecoder().decode(bytes).split("\n");
  for (let index = 0, end = 0; index < lines.length;) {
    const start = end;
    const line = index + 1;
    const height = spreadHeight(lines, index) ?? 1;
    const text = (height > 1 ? lines.slice(index, index + height).join("\n") : lines[index]!).trim();
    for (const next = index + height; index < next; index++) end = bytes.indexOf(NEWLINE, end) + 1 || bytes.length;
    const mayParse = text.length <= MAX_LINE_LENGTH && text.startsWith("{") && text.endsWith("}");
    if (text) yield { line, start, end, text, record: mayParse ? parseObject(text) : undefined };
  }
}

/** How many lines the record takes that opens with a lone brace at `first`. */
function spreadHeight(lines: string[], first: number): number | undefined {
  if (lines[first]!.trimEnd() !== "{") return undefined;
  const inner = lines.slice(first + 1, first + MAX_SPREAD_LINES).findIndex((line) => !/^[ \t]/.test(line));
  return inner >= 0 && lines[first + inner + 1]!.trimEnd() === "}" ? inner + 2 : undefined;
}

function endsMidLine(path: string): boolean {
  const file = Deno.openSync(path, { read: true, write: true, create: true, mode: 0o600 });
  try {
    if (file.statSync().size === 0) return false;
    const last = new Uint8Array(1);
    file.seekSync(-1, Deno.SeekMode.End);
    file.readSync(last);
    return last[0] !== NEWLINE;
  } finally {
    file.close();
  }
}
