import { readCache, versionOf, writeCache } from "../memory/cache.ts";
import { savingFault } from "../memory/damage.ts";
import { appliesTo, type Item, type Store } from "../memory/stores.ts";
import { logFault } from "../store/error_log.ts";
import { readBytes, statIfExists } from "../store/files.ts";
import { entriesOf, MAX_STORE_BYTES } from "../store/jsonl.ts";
import { fingerprint } from "../store/text.ts";
import { VERSION } from "../version.ts";
import { buildIndex, hashOf, type Note, type WordIndex } from "./word_index.ts";

/** Raised whenever the same text would be indexed differently. */
const FORMAT = 4;
const NEWLINE = 0x0a;

interface Cached {
  /** The hash of the source's version. */
  version: number;
  /** For a store: how many of its bytes are indexed, and their checksum. */
  length: number;
  checksum: number;
  index: WordIndex;
}

/** Names a source and its state. It must be taken before the source is read. */
export interface Stamp {
  name: string;
  version: string;
}

/** The index of some notes, kept in the center until their source changes. */
export function cachedIndex(center: string, { name, version }: Stamp, notes: () => Note[]): WordIndex {
  const cached = load(center, name);
  if (cached?.version === hashOf(version)) return cached.index;
  return save(center, name, { version: hashOf(version), length: 0, checksum: 0, index: buildIndex(notes()) });
}

/** The index of a store's items that apply in a project. Where lines were only added, only those are read. */
export function storeIndex<T extends Item>(store: Store<T>, project: string): WordIndex | undefined {
  const info = statIfExists(store.path);
  if (!info) return undefined;
  const [name, version] = [`${store.path} ${project}`, hashOf(versionOf(info))];
  const cached = load(store.center, name);
  if (cached?.version === version) return cached.index;

  const bytes = readBytes(store.path, MAX_STORE_BYTES) ?? new Uint8Array();
  const isGrown = cached && bytes[cached.length - 1] === NEWLINE &&
    checksumOf(bytes, 0, cached.length) === cached.checksum;
  const { length: from = 0, checksum: known, index: earlier } = isGrown ? cached : {};
  const entries = [...entriesOf(bytes.subarray(from))];
  const notes = entries.flatMap((entry): Note[] => {
    const item = store.parse(entry);
    if (!item || !appliesTo(item, project)) return [];
    const name = store.type === "pattern" ? store.nameOf(item) : undefined;
    return [{ offset: from + entry.start, text: store.textOf(item), name, isStatement: true }];
  });
  const index = buildIndex(notes, earlier);
  const fault = savingFault(store.path, entries);
  if (fault) {
    logFault(store.center, `some ${store.type}s`, fault);
    return index;
  }
  const checksum = checksumOf(bytes, from, bytes.length, known);
  return save(store.center, name, { version, length: bytes.length, checksum, index });
}

/** Goes on from `sum`, the checksum of the bytes before `from`. It takes four at a time, and so may leave out `"}\n`. */
function checksumOf(bytes: Uint8Array, from: number, to: number, sum = 0): number {
  const numbers = new Int32Array(bytes.buffer, bytes.byteOffset, to >> 2);
  for (let at = from >> 2; at < numbers.length; at++) sum = Math.imul(sum ^ numbers[at]!, 0x01000193) ^ (sum >>> 15);
  return sum >>> 0;
}

function load(center: string, name: string): Cached | undefined {
  const bytes = readCache(center, `words-${fingerprint(name)}`, `${VERSION} ${FORMAT}`);
  const numbers = bytes && new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  return numbers && { version: numbers[0]!, length: numbers[1]!, checksum: numbers[2]!, index: numbers.subarray(3) };
}

function save(center: string, name: string, { version, length, checksum, index }: Cached): WordIndex {
  const numbers = new Uint32Array(3 + index.length);
  numbers.set([version, length, checksum]);
  numbers.set(index, 3);
  writeCache(center, `words-${fingerprint(name)}`, `${VERSION} ${FORMAT}`, new Uint8Array(numbers.buffer));
  return index;
}
