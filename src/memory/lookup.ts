import { readText } from "../store/files.ts";
import { parseObject } from "../store/json.ts";
import { type JsonLine, MAX_STORE_BYTES, readEntries } from "../store/jsonl.ts";

const SOUGHT_CHARACTERS = 120;
const MOST_SOUGHT = 20;
const SPACE = String.raw`(?:\s|\\[tnrf]|\\u(?:000.|00a0|20[02].|3000))+`;

/**
 * The entries of a store that may hold one of the texts, in any letter case, spacing or JSON escaping. Searching the
 * file and parsing a few lines is many times quicker than parsing them all. The entries have no positions.
 */
export function entriesHolding(path: string, texts: string[]): Iterable<Pick<JsonLine, "text" | "record">> {
  const parts = texts.map(soughtPart);
  if (parts.length > MOST_SOUGHT || parts.includes("")) return readEntries(path);
  const content = readText(path, MAX_STORE_BYTES) ?? "";
  const sought = new RegExp(parts.map(patternOf).join("|"), "gi");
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

/** The longest stretch without an accented letter, which may be stored as one character or as two. */
function soughtPart(text: string): string {
  const marked = text.slice(0, SOUGHT_CHARACTERS).replace(
    /[^ -~]/g,
    (unit) => unit.normalize("NFD") === unit ? unit : "\n",
  );
  return marked.split(/\n|.?[\u0300-\u036f]/).map((part) => part.trim()).reduce((a, b) => b.length > a.length ? b : a);
}

function patternOf(text: string): string {
  return text.replace(/[^a-z\d]/g, (character) => {
    if (character === " ") return SPACE;
    const [lower, upper] = [character, character.toUpperCase()].map((form) =>
      form.charCodeAt(0).toString(16).padStart(4, "0")
    );
    return String.raw`(?:\\?\u${lower}|\\u(?:${lower}|${upper}))`;
  });
}
