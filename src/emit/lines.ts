import { replaceCode } from "../store/fences.ts";

const TAG = /^ {0,3}(?:[-*+] |\d{1,3}[.)] )?\[kasidit-(log|pattern|memory|rule)\]:?/i;
const KEYS = "kind|mode|turns|outcome|name|file|note|fact|scope|rule|never_edit|never_commit|never_run";
const NEXT_KEY = `,? (?:${KEYS})=`;
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", "“": "”" };
export const MAX_EMIT_LENGTH = 2000;

export interface EmitLine {
  tag: "log" | "pattern" | "memory" | "rule";
  /** What follows the tag. */
  body: string;
}

/** The emit lines that a message has as its own: each starts a line, outside any code block or quote. */
export function emitLinesOf(message: string): EmitLine[] {
  return replaceCode(message, () => "").split("\n").flatMap((line) => {
    const [opening, tag] = TAG.exec(line) ?? [];
    return opening ? { tag: tag!.toLowerCase() as EmitLine["tag"], body: line.slice(opening.length).trim() } : [];
  });
}

/** The `key=value` pairs of a line. Models forget to quote and to escape, so a value runs up to the next known key. */
export function fieldsOf(body: string): Record<string, string> {
  const fields: Record<string, string> = {};
  // deno-lint-ignore no-control-regex
  let rest = body.replace(/[\s\x00-\x1f\x7f-\x9f]+/g, " ");
  for (let key; (key = new RegExp(`(?:^| )(${KEYS})=`, "i").exec(rest));) {
    rest = rest.slice(key.index + key[0].length);
    const closer = CLOSERS[rest[0] ?? ""];
    const end = closer ? closingQuote(rest, closer) : rest.search(new RegExp(`${NEXT_KEY}|$`, "i"));
    if (end < 1 && closer) break;
    const value = closer ? rest.slice(1, end).replaceAll(`\\${closer}`, closer) : rest.slice(0, end);
    const name = key[1]!.toLowerCase();
    if (name.startsWith("never_") && fields[name]) fields[name] += `, ${value.trim()}`;
    else fields[name] ??= value.trim();
    rest = rest.slice(end);
  }
  return fields;
}

function closingQuote(text: string, closer: string): number {
  const beforeKey = text.slice(1).search(new RegExp(`(?<!\\\\)${closer}${NEXT_KEY}`, "i"));
  return beforeKey >= 0 ? beforeKey + 1 : text.lastIndexOf(closer);
}
