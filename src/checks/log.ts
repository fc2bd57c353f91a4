import { dirname, join } from "pathe";
import { listFolder, removeIfExists, statIfExists } from "../store/files.ts";
import { maskSecrets } from "../store/secrets.ts";
import { withoutEscapes } from "../store/text.ts";
import { FAILURE_WORD, tellsOfFailure } from "./excerpt.ts";
import { writeStored } from "./results.ts";

/** In characters. Of the middle of a long log, only the first lines that tell of a failure are kept. */
const KEPT = { head: 250_000, middle: 20_000, tail: 700_000 };
const MAX_MIDDLE_LINE = 1000;
const KEPT_FOR_MS = 30 * 24 * 3600_000;

export interface BoundedLog {
  add(text: string): void;
  /** As plain text, with secrets masked. */
  text(): string;
}

/** Collects any amount of output in bounded memory. It cuts between lines or words, since half a secret is not masked. */
export function boundedLog(): BoundedLog {
  let head: string | undefined;
  let [middle, tail, dropped] = ["", "", 0];
  const take = (length: number): string => {
    const taken = tail.slice(0, boundaryAfter(tail, length));
    tail = tail.slice(taken.length);
    return taken;
  };
  const trim = (): void => {
    head ??= take(KEPT.head);
    const text = take(tail.length - KEPT.tail);
    dropped += text.length;
    if (middle.length >= KEPT.middle || !FAILURE_WORD.test(text)) return;
    for (const line of withoutEscapes(text).split("\n")) {
      // A copy, for a slice would keep all of `text` in memory.
      if (middle.length < KEPT.middle && line.length < MAX_MIDDLE_LINE && tellsOfFailure(line)) {
        middle += `${[...line].join("")}\n`;
      }
    }
  };
  return {
    add(text) {
      tail += text;
      if (tail.length > KEPT.head + 2 * KEPT.tail) trim();
    },
    text() {
      if (head !== undefined || tail.length > KEPT.head + KEPT.tail) trim();
      const gap = dropped > 0 ? `[… ${dropped} characters are left out …]\n${middle && `${middle}[…]\n`}` : "";
      return maskSecrets(withoutEscapes((head ?? "") + gap + tail));
    },
  };
}

/** Also removes every project's logs that are a month old. False where the log cannot be kept. */
export function saveLog(path: string, text: string): boolean {
  if (!writeStored(path, text)) return false;
  for (const { name } of listFolder(dirname(path)).filter(({ name }) => name.endsWith(".log"))) {
    const log = join(dirname(path), name);
    if (Date.now() - Number(statIfExists(log)?.mtime) > KEPT_FOR_MS) removeIfExists(log);
  }
  return true;
}

function boundaryAfter(text: string, position: number): number {
  if (position <= 0) return 0;
  const near = text.slice(position, position + MAX_MIDDLE_LINE);
  return position + (near.indexOf("\n") + 1 || near.indexOf(" ") + 1);
}
