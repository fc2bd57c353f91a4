import { fingerprint } from "../store/text.ts";
import { readCache, versionOf, writeCache } from "../memory/cache.ts";
import { type Postings, rank } from "./ranking.ts";
import { isUnspaced, type Query, termsOf } from "./terms.ts";

/** A smaller file is searched as it is. */
const INDEXED_FROM_BYTES = 2 * 1024;
/** Indexed like a term, though no word can be it. */
const HAS_UNSPACED = " ";

/**
 * Holds no text, and is used as it lies on disk: the number of terms, each term's hash, where each term's postings
 * start, and the postings.
 */
export type WordIndex = Uint32Array;

/** A text, and where its file has it. */
export interface Passage {
  offset: number;
  text: string;
}

/** The index of a large file, rebuilt if the file has changed. `info` must be from before `passages` are read. */
export function indexFor(
  center: string,
  { name, info }: { name: string; info: Deno.FileInfo },
  passages: () => Passage[],
): WordIndex | undefined {
  if (info.size < INDEXED_FROM_BYTES) return undefined;
  const file = `words-${fingerprint(name)}`;
  const cached = readCache(center, file, versionOf(info));
  if (cached) return new Uint32Array(cached.buffer, cached.byteOffset, cached.length / 4);
  const index = buildIndex(passages());
  writeCache(center, file, versionOf(info), new Uint8Array(index.buffer));
  return index;
}

/** The offsets of the passages that bear on a query, best first. */
export function searchIndex(index: WordIndex, query: Query): number[] {
  const hashes = index.subarray(1, 1 + index[0]!);
  const starts = index.subarray(1 + hashes.length);
  const postings: Postings = (term) => {
    const at = hashes.indexOf(hashOf(term));
    return at < 0 ? [] : index.subarray(starts[at], starts[at + 1]);
  };
  return rank(query(postings(HAS_UNSPACED).length > 0), postings);
}

function buildIndex(passages: Passage[]): WordIndex {
  const postings = new Map<string, number[]>();
  for (const { offset, text } of passages) {
    if (isUnspaced(text)) postings.set(HAS_UNSPACED, [offset]);
    for (const term of termsOf(text)) postings.get(term)?.push(offset) ?? postings.set(term, [offset]);
  }
  const starts = [2 + 2 * postings.size];
  for (const offsets of postings.values()) starts.push(starts.at(-1)! + offsets.length);
  return new Uint32Array([[postings.size], [...postings.keys()].map(hashOf), starts, ...postings.values()].flat());
}

function hashOf(term: string): number {
  return parseInt(fingerprint(term), 36);
}
