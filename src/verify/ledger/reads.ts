import { basename, resolve } from "pathe";
import type { LineRange } from "../../host/transcript/events.ts";
import { maskSecrets } from "../../store/secrets.ts";
import { isFileName } from "../glob.ts";
import { isWithin } from "../source.ts";
import { withHashedWords } from "./hashed_words.ts";
import type { Ledger } from "./ledger.ts";

const MAX_FILES = 100;
const MAX_FORGOTTEN = 1000;
const MAX_RANGES = 6;
const MAX_PATH = 300;
const HIT = /^(?:(\d+)[:-]|(.{1,300}?)(?::(\d+):|(?<=\.\w{1,8})-(\d+)-)|((?:\w:)?[^:\n]{1,300}):)/gm;

/** Notes that the model saw these lines of a file, or all of it. */
export function recordRead(ledger: Ledger, path: string, lines?: LineRange[]): void {
  const key = keyOf(path);
  const known = ledger.seen[key];
  delete ledger.seen[key];
  ledger.seen[key] = !lines || known?.length === 0 ? [] : merged([...pairs(known ?? []), ...lines]).flat();
  const oldest = Object.keys(ledger.seen).slice(0, -MAX_FILES);
  for (const each of oldest) delete ledger.seen[each];
  if (oldest.length) {
    ledger.forgotten = withHashedWords(
      ledger.forgotten ?? "",
      oldest.map((each) => basename(each)),
      MAX_FORGOTTEN,
    );
  }
}

/** The lines seen of a file: none listed for the whole of it, undefined where it was not seen. */
export function linesSeen(ledger: Ledger, path: string): LineRange[] | undefined {
  const lines = ledger.seen[keyOf(path)];
  return lines && pairs(lines);
}

export function pathsSeen(ledger: Ledger): string[] {
  return Object.keys(ledger.seen).map((key) => key.slice(1));
}

/** The files in grep's output, with their lines where it numbers them. */
export function searchHits(output: string, searched: string, cwd: string): Map<string, LineRange[] | undefined> {
  const hits = new Map<string, LineRange[] | undefined>();
  for (const [, bare, numbered, matched, context, plain] of output.matchAll(HIT)) {
    const path = bare ? searched : resolve(cwd, numbered ?? plain ?? "");
    const line = Number(bare ?? matched ?? context);
    if (!isWithin(path, searched) || (plain && !/[./]\w+$/.test(plain))) continue;
    if (line && !hits.has(path)) hits.set(path, []);
    if (line) hits.get(path)?.push([line, line]);
    else hits.set(path, undefined);
  }
  if (hits.size > 0) return hits;
  if (!output.startsWith("No matches")) return hits.set(searched, undefined);
  // That shows what the file lacks, but no line of it.
  return isFileName(searched) ? hits.set(searched, [[0, 0]]) : hits;
}

/** The prefix keeps a file named `12` or `constructor` an ordinary key, in order of insertion. */
function keyOf(path: string): string {
  return `/${maskSecrets(path.slice(-MAX_PATH))}`;
}

function pairs(flat: number[]): LineRange[] {
  return flat.flatMap((first, index): LineRange[] => index % 2 ? [] : [[first, flat[index + 1] ?? first]]);
}

/** Joins ranges that touch, and then the nearest ones until few enough are left. */
function merged(ranges: LineRange[]): LineRange[] {
  const join = (sorted: LineRange[], gap: number): LineRange[] => {
    const joined: LineRange[] = [];
    for (const [first, last] of sorted) {
      const previous = joined.at(-1);
      if (previous && first - previous[1] <= gap) previous[1] = Math.max(previous[1], last);
      else joined.push([first, last]);
    }
    return joined.length > MAX_RANGES ? join(joined, gap * 2) : joined;
  };
  return join(ranges.sort((a, b) => a[0] - b[0]), 1);
}
