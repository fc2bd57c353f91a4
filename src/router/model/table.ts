import { fnvHash } from "../../store/text.ts";

/**
 * A hash table that is its own file: each line is a bucket, and each entry a space, three characters of the key's
 * hash and the value. Nothing is built at load, which is what keeps the classifier inside a hook's time.
 */
export type Table = readonly string[];

const BUCKETS = 1024;
const FIRST_DIGIT = 35;
/** How many values one character holds. They are printable ASCII, so the bundle stays a one-byte string. */
export const DIGITS = 90;

export function toDigit(value: number): string {
  return String.fromCharCode(FIRST_DIGIT + value);
}

export function digitAt(text: string, index: number): number {
  return text.charCodeAt(index) - FIRST_DIGIT;
}

/** FNV-1a, continued from `seed`, so that the hash of a phrase grows a word at a time. */
export function hash(text: string, seed?: number): number {
  const state = fnvHash(text, fnvHash(" ", seed));
  return (state ^ (state >>> 15)) >>> 2;
}

function labelOf(key: number): string {
  const rest = key >>> 10;
  return String.fromCharCode(
    32,
    FIRST_DIGIT + rest % DIGITS,
    FIRST_DIGIT + (rest / DIGITS) % DIGITS,
    FIRST_DIGIT + (rest / DIGITS / DIGITS) % DIGITS,
  );
}

export function lookUp(table: Table, key: number): string | undefined {
  const bucket = table[key % BUCKETS] ?? "";
  const start = bucket.indexOf(labelOf(key));
  return start < 0 ? undefined : bucket.slice(start + 4, bucket.indexOf(" ", start + 1) >>> 0);
}

/** Values are strings of digits. Of two keys that the table cannot tell apart, the first wins. */
export function buildTable(entries: Iterable<[key: number, value: string]>): Table {
  const buckets = new Array<string>(BUCKETS).fill("");
  for (const [key, value] of entries) buckets[key % BUCKETS] += labelOf(key) + value;
  return buckets;
}
