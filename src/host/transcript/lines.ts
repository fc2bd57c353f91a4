import { unlessMissing } from "../../store/errors.ts";
import { MEGABYTE, statIfExists } from "../../store/files.ts";
import { parseObject } from "../../store/json.ts";

/** Longer rows hold images or dumps. Parsing one would cost several times its size in memory. */
export const MAX_ROW_BYTES = 4 * MEGABYTE;
/** What is kept of a tool's output. */
export const MAX_OUTPUT_BYTES = 64 * 1024;
/** How much of a file's end to read. Large rows that are no messages often follow the last text, so it widens. */
export const WINDOWS = [32 * 1024, 512 * 1024, MAX_ROW_BYTES];
const CHUNK_BYTES = 64 * 1024;
const HEAD_BYTES = 400;
const NEWLINE = 0x0a;
const decoder = new TextDecoder();

export interface Line {
  start: number;
  /** The offset after the newline. */
  end: number;
  head: string;
  /** Valid until the next line is taken. */
  text: () => string;
}

/**
 * The finished lines between two offsets, in constant memory. A last row that lacks only its newline is finished.
 * No file stays open between lines.
 */
export function* linesOf(path: string, from: number, to: number): Generator<Line> {
  const buffer = new Uint8Array(Math.max(0, Math.min(CHUNK_BYTES, to - from)));
  let start = from;
  let head: string | undefined;
  for (let position = from; position < to;) {
    const chunk = fill(path, position, buffer.subarray(0, to - position));
    if (chunk.length === 0) return;
    const base = position;
    const headAt = (first: number, last: number): string =>
      decoder.decode(chunk.subarray(first - base, Math.min(last, first + HEAD_BYTES) - base));
    for (let index = chunk.indexOf(NEWLINE); index >= 0; index = chunk.indexOf(NEWLINE, index + 1)) {
      const [first, end] = [start, base + index + 1];
      const text = (): string =>
        first >= base ? decoder.decode(chunk.subarray(first - base, end - base)) : textBetween(path, first, end);
      yield { start, end, head: head ?? headAt(start, end), text };
      [start, head] = [end, undefined];
    }
    if (start === base) head = headAt(start, base + chunk.length);
    position = start > base ? start : base + chunk.length;
  }
  const last = start < to && to - start <= MAX_ROW_BYTES ? textBetween(path, start, to) : "";
  if (last.trimEnd().endsWith("}") && parseObject(last)) {
    yield { start, end: to, head: last.slice(0, HEAD_BYTES), text: () => last };
  }
}

export function textBetween(path: string, start: number, end: number): string {
  return decoder.decode(fill(path, start, new Uint8Array(end - start)));
}

/** A regular file's text, without its middle where it is longer than `limit` bytes. */
export function headAndTail(path: string, limit: number): string | undefined {
  const info = statIfExists(path);
  if (!info?.isFile) return undefined;
  if (info.size <= limit) return textBetween(path, 0, info.size);
  return `${textBetween(path, 0, limit / 2)}\n${textBetween(path, info.size - limit / 2, info.size)}`;
}

export function withoutMiddle(output: string): string {
  const half = MAX_OUTPUT_BYTES / 2;
  return output.length <= MAX_OUTPUT_BYTES + 1 ? output : `${output.slice(0, half)}\n${output.slice(-half)}`;
}

function fill(path: string, position: number, buffer: Uint8Array): Uint8Array {
  const file = unlessMissing(() => Deno.openSync(path));
  let filled = 0;
  try {
    file?.seekSync(position, Deno.SeekMode.Start);
    while (filled < buffer.length) {
      const amount = file?.readSync(buffer.subarray(filled));
      if (!amount) break;
      filled += amount;
    }
  } finally {
    file?.close();
  }
  return buffer.subarray(0, filled);
}
