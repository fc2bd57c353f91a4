/** Stands for a `$` that the shell would expand, so that a quoted one stays plain text. */
export const EXPANSION = "\uE000";

export interface Word {
  type: "word";
  text: string;
  /** The commands inside each `$(…)`. */
  substitutions: Token[][];
}

export interface Redirect {
  type: "redirect";
  /** With its descriptor, as in `2>`. */
  operator: string;
  /** A path, a descriptor, or the text of a here-document. */
  target: string;
}

export type Token = Word | Redirect | { type: "operator"; text: string };

interface TokenCursor {
  source: string;
  at: number;
}

const MAX_NESTING = 16;
const BLANK = /(?:[ \t]|\\\n)+|#[^\n]*/y;
const REDIRECT = /(?:\d?(?:<<<|<<-?|>>|[<>]&|>\||[<>])|&>>?)(?!\()/y;
const OPERATOR = /&&|\|[|&]?|[;&()\n]/y;
const PLAIN = /[^ \t\n;&|()<>"'`$\\]+/y;
const IN_QUOTES = /[^"`$\\]+/y;
const LINE = /[^\n]*\n?/y;

/** Splits a shell line into tokens. Malformed input ends early; it never throws. */
export function tokenize(source: string): Token[] {
  return readTokens({ source: source.replaceAll("\r\n", "\n"), at: 0 }, 0);
}

function readTokens(cursor: TokenCursor, nesting: number): Token[] {
  const tokens: Token[] = [];
  const hereDocuments: Redirect[] = [];
  let openParentheses = 0;
  if (nesting > MAX_NESTING) cursor.at = cursor.source.length;
  while (cursor.at < cursor.source.length) {
    if (take(cursor, BLANK)) continue;
    const operator = take(cursor, REDIRECT);
    if (operator) {
      take(cursor, BLANK);
      const redirect: Redirect = { type: "redirect", operator, target: readWord(cursor, nesting).text };
      if (operator === "<<" || operator === "<<-") hereDocuments.push(redirect);
      tokens.push(redirect);
      continue;
    }
    const text = take(cursor, OPERATOR);
    if (text === "(") openParentheses++;
    if (text === ")" && openParentheses-- === 0 && nesting > 0) break;
    if (text === "\n") { for (const each of hereDocuments.splice(0)) each.target = readUntil(cursor, each.target); }
    tokens.push(text ? { type: "operator", text } : readWord(cursor, nesting));
  }
  return tokens;
}

function readWord(cursor: TokenCursor, nesting: number): Word {
  const word: Word = { type: "word", text: "", substitutions: [] };
  let quoted = false;
  for (;;) {
    word.text += take(cursor, quoted ? IN_QUOTES : PLAIN);
    const char = cursor.source[cursor.at];
    const next = cursor.source[cursor.at + 1] ?? "";
    if (char === undefined) return word;
    if (next === "(" && "$<>".includes(char)) {
      cursor.at += 2;
      word.substitutions.push(readTokens(cursor, nesting + 1));
      word.text += `${EXPANSION}()`;
    } else if (char === "\\") {
      cursor.at += 2;
      if (next !== "\n") word.text += quoted && !'"$`\\'.includes(next) ? char + next : next;
    } else if (char === "'" || char === "`") {
      const end = cursor.source.indexOf(char, cursor.at + 1) >>> 0;
      word.text += char === "'" ? cursor.source.slice(cursor.at + 1, end) : `${EXPANSION}()`;
      cursor.at = Math.min(end + 1, cursor.source.length);
    } else if (char === "$") {
      cursor.at++;
      if (/[\w{?@*!$]/.test(next)) word.text += EXPANSION;
      else if (quoted || next !== "'") word.text += char;
    } else if (char === '"') {
      cursor.at++;
      quoted = !quoted;
    } else return word;
  }
}

function readUntil(cursor: TokenCursor, delimiter: string): string {
  let text = "";
  for (let line = take(cursor, LINE); line && line.trim() !== delimiter; line = take(cursor, LINE)) text += line;
  return text;
}

function take(cursor: TokenCursor, pattern: RegExp): string {
  pattern.lastIndex = cursor.at;
  const text = pattern.exec(cursor.source)?.[0] ?? "";
  cursor.at += text.length;
  return text;
}
