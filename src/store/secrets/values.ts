export const MASK = "[secret]";

/** Where a secret stands in a text. */
export type Span = [start: number, end: number];

/** A value as it is written. `text` has no quotes. */
export interface Value {
  span: Span;
  text: string;
  isQuoted: boolean;
}

/** A quote may be escaped, as in JSON within JSON. One that a space follows ends a string rather than opens one. */
const QUOTED =
  /(?:[bru@EN$](?=["']))?(\\{0,7}(["'`]))\2{0,2}(?![\s,;)\]}+.]\s|\s)((?:\\.|\2\2(?=\w)|[^\\\n]){1,200}?)\1\2{0,2}|[“‘]([^\n”’]{1,200})[”’]/y;
/** Up to a space, a quote, a tag, or the next field of a query or a connection string. */
const BARE = /(?:(?![&;,][A-Za-z_]\w{0,30}(?: [A-Za-z]{1,20}=|[=:])|&&|&quot;|\\[nrt"']|<\/)[^\s"'`]){1,300}/y;
/** What stands in for a secret: a variable, a template, a blank to fill in, or a mask. */
const STAND_IN =
  /^(?:\[secret]|\$(?:[{(]|[A-Z_][A-Z\d_]*$|[a-z_][a-zA-Z_]*(?:$|->|\[|:)|\d$)|[#%]?\{[{\w]|%[(sv]|%\w+%|<[^>]*$|<.*>$|\[[A-Za-z]+]?$|[*.…x_•?-]+$|.{0,12}(?:\.\.\.|…)$|(?:YOUR|[Yy]our)[-_ ]|REDACTED)/;

/** Types, settings and the words with which a sentence goes on. */
const NO_SECRET =
  /^(?:str|string|text|varchar|bytes|int|number|bool|boolean|any|true|false|yes|null|nil|none|undefined|await|new|required|optional|include|omit|same-origin|read|write|inherit|bearer|basic|base64|sha-?\d{1,3}|oauth2?|argon2i?d?|pbkdf2|bcrypt|[hre]s\d{3}|utf-?8|the|this|that|not|must|should|use|only|when|with|invalid|missing|empty|incorrect|error)$/i;
/** A call, a member, a path, an address, an option, or a name that itself ends in a label. */
const CODE =
  /^(?:[&*!]?[A-Za-z_][\w$]*(?:(?:\??\.|->|::)[A-Za-z_$][A-Za-z_$]*)*(?:\(|\[|<[A-Za-z])|[&*]?[A-Za-z_]+(?:(?:\??\.|->|::)[A-Za-z_]+)+!?$|(?:process|os)\.|~?\.{0,2}\/[\w.-]+(?:\/|$)|\w+:\/\/|--?[a-z]|[[{(]|[=>|]|\S*\.[a-z]{1,4}(?::[\d-]+)?$(?<=\.(?:[jt]sx?|py|go|rb|php|json|md|txt|ya?ml|pem|env)(?::[\d-]+)?))/;

/** The value that starts at `at`, unless it only stands in for one. */
export function valueAt(text: string, at: number): Value | undefined {
  const quoted = /["'`“‘]/.test(text.slice(at, at + 8)) ? matchAt(QUOTED, text, at) : undefined;
  // The quote of a text that was cut short is never closed.
  const start = quoted || !/["']/.test(text[at] ?? "") ? at : at + 1;
  const written = quoted?.[0] ?? withoutPunctuation(matchAt(BARE, text, start)?.[0] ?? "");
  const value = quoted ? quoted[3] ?? quoted[4]! : written;
  if (!value || STAND_IN.test(value) || text.startsWith(MASK, start)) return undefined;
  return { span: [start, start + written.length], text: value, isQuoted: Boolean(quoted) };
}

/** Whether it is a word of the sentence or a piece of the code that a secret's name stands in. */
export function isOrdinary({ text, isQuoted }: Value): boolean {
  return NO_SECRET.test(text) || (!isQuoted && CODE.test(text));
}

/** No word, and no number of things: it has a digit, or a sign within it. */
export function looksMadeUp(text: string): boolean {
  return text.length >= 6 && /^[!-~]+$/.test(text) && /\d|\w[!@#$%^&*+]+\w/.test(text) &&
    !/^[#(~]|^v?\d+\.\d|^\d>|^\d{4}-\d\d-/.test(text);
}

export function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | undefined {
  sticky.lastIndex = at;
  return sticky.exec(text) ?? undefined;
}

export function maskSpans(text: string, spans: Span[]): string {
  let [masked, done] = ["", 0];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= done) masked += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}

function withoutPunctuation(word: string): string {
  let end = word.length;
  while (end > 0 && ".,;:)]}*|\\".includes(word[end - 1]!)) end--;
  return word.slice(0, end);
}
