import { readText } from "../store/files.ts";
import { parseObject } from "../store/json.ts";
import { type Entry, MAX_STORE_BYTES, readEntries } from "../store/jsonl.ts";

const SOUGHT_CHARACTERS = 120;
const MOST_SOUGHT = 20;
const SPACE = String.raw`(?:\s|\\[tnr]|\\u00a0)+`;

/**
 * The entries of a store that may hold one of the texts, in any letter case, spacing or JSON escaping. Searching the
 * file and parsing a few lines is many times quicker than parsing them all. The entries have no positions.
 */
export function entriesHolding(path: string, texts: string[]): Iterable<Pick<Entry, "text" | "record">> {
  if (texts.length > MOST_SOUGHT) return readEntries(path);
  const content = readText(path, MAX_STORE_BYTES) ?? "";
  const sought = new RegExp(texts.map(patternOf).join("|"), "gi");
  const entries = [];
  for (let match; (match = sought.exec(content));) {
    const end = content.indexOf("\n", match.index + match[0].length) + 1 || content.length;
    const text = content.slice(content.lastIndexOf("\n", match.index) + 1, end).trim();
    const record = parseObject(text);
    // It may be one line of a record that is spread over several.
    if (!record) return readEntries(path);
    entries.push({ text, record });
    if ((sought.lastIndex = end) === content.length) break;
  }
  return entries;
}

function patternOf(text: string): string {
  return text.slice(0, SOUGHT_CHARACTERS).replace(/[^a-z\d]/g, (character) => {
    if (character === " ") return SPACE;
    const [lower, upper] = [character, character.toUpperCase()].map((form) =>
      form.charCodeAt(0).toString(16).padStart(4, "0")
    );
    return String.raw`(?:\\?\u${lower}|\\u(?:${lower}|${upper}))`;
  });
}
