import { matchAt, type Span, type Value, valueAt } from "./values.ts";

/** The last word of a name, and what may follow it in a name that still holds the secret itself. */
const LABEL =
  /(?:(pass(?:word|wd|phrase|code)?|pwd|(?<![a-z])pw|รหัสผ่าน)|secret(?!(?<=\[secret)])|token|credentials?|(?<![a-z])auth|_salt|sonar\.login|(?:api|access|account|private|secret|signing|encryption|master|license|app|auth|_in|nonce)[ _-]?key)(?:[_.-]?(?:\d{1,2}|prod(?:uction)?|dev|staging|test|live|local|old|new|confirm(?:ation)?|value|base))?(?![a-z\d])/gi;

/** What closes a name: a quote, a bracket, Markdown's emphasis. */
const CLOSER = String.raw`(?:\\{0,7}["'\`]|[\]*_]){0,4}`;
const GAP = String.raw`[ \t\xa0]{0,80}`;
const QUOTE = String.raw`(?=\\{0,7}["'\`“‘])`;

/** What joins a label to its value, each with how surely that value is a secret. The first that fits counts. */
const JOINTS = {
  /** `define("PASSWORD", "…")`, `setPassword("…")`, `env.PASSWORD || "…"`, `password = md5("…")`, `password == "…"` */
  argument: [
    String.raw`\\{0,7}["']${GAP},\s{0,80}(?!\\{0,7}["']value\b)`,
    String.raw`\(${GAP}`,
    String.raw`${CLOSER}\)?${GAP}(?:\|\||\?\?|\?:|or|[!=]==?)${GAP}`,
    String.raw`${CLOSER}${GAP}[:=]${GAP}(?:md5|sha\d{0,3}|crypt|password|\[]byte|Some|String::from|SecretStr)\(`,
  ].map((joint) => joint + QUOTE),
  assignment: [
    // `<add key="Password" value="…"/>`, and a variable in a Kubernetes manifest
    String.raw`${CLOSER},?\s{1,80}${CLOSER}(?:value|default)${CLOSER}${GAP}[:=]${GAP}`,
    String.raw`(?:(?:: ?| )(?:&(?:'static )?)?str(?:ing)?\??|\[\d{0,4}]| for \S{1,80})${GAP}=${GAP}`,
    String.raw`:${GAP}[|>][+-]?\r?\n${GAP}`,
    String.raw`:-`,
    String.raw`${CLOSER}(?: \(\w{1,20}\))?${GAP}(?:=>|[:?]?=|:(?!:)|：)(?:\*\*|__)?${GAP}(?:\r?\n${GAP}${QUOTE}|\*\*)?`,
    String.raw`"?>(?:<!\[CDATA\[|\s{0,80})(?=[^<\n]{1,200}\s{0,80}<\/)`,
  ],
  /** A sentence, a table's row, or a file that parts names from values by space alone. */
  space: [
    String.raw`${CLOSER}(?: (?:for|of|on) [^\s]{1,40}(?: [^\s]{1,40}){0,2}?)?(?: (?:is|was|to)| ?คือ):?${GAP}(?:\*\*)?`,
    String.raw`${CLOSER}${GAP}(?:[|│→–—]|->| - )${GAP}`,
    String.raw`${CLOSER}[ \t]${GAP}(?:\*\*)?|(?<=[ก-๎])`,
  ],
};

/** Types, settings and the words with which a sentence goes on. */
const NO_SECRET =
  /^(?:str|string|text|varchar|bytes|int|number|bool|boolean|any|true|false|yes|null|nil|none|undefined|await|new|required|optional|include|omit|same-origin|read|write|inherit|bearer|basic|base64|sha-?\d{1,3}|oauth2?|argon2i?d?|pbkdf2|bcrypt|[hre]s\d{3}|utf-?8|the|this|that|not|must|should|use|only|when|with|invalid|missing|empty|incorrect|error)$/i;
/** A call, a member, a path, an address, an option, or a name that itself ends in a label. */
const CODE =
  /^(?:[&*!]?[A-Za-z_][\w$]*(?:(?:\??\.|->|::)[A-Za-z_$][A-Za-z_$]*)*(?:\(|\[|<[A-Za-z])|[&*]?[A-Za-z_]+(?:(?:\??\.|->|::)[A-Za-z_]+)+!?$|(?:process|os)\.|~?\.{0,2}\/[\w.-]+(?:\/|$)|\w+:\/\/|--?[a-z]|[[{(]|[=>|]|\S*\.[a-z]{1,4}(?::[\d-]+)?$(?<=\.(?:[jt]sx?|py|go|rb|php|json|md|txt|ya?ml|pem|env)(?::[\d-]+)?))/;
const NAME_OF_SECRET = /^[A-Za-z_]*(?:[Pp]assword|PASSWORD|[Tt]oken|TOKEN|[Ss]ecret|SECRET|Key|_key|_KEY)$/;

let joints: [keyof typeof JOINTS, RegExp][] | undefined;

/** The values that follow a label such as `password` or `API_KEY`, in a config file, code, SQL or a sentence. */
export function labelledSecrets(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: label, 1: password, index = 0 } of text.matchAll(LABEL)) {
    const end = index + label.length;
    if (end <= (spans.at(-1)?.[1] ?? 0) || !/[^\w/-]|_[_:]/.test(text.slice(end, end + 2))) {
      if (password !== "รหัสผ่าน") continue;
    }
    const before = text.slice(Math.max(0, index - 60), index);
    const name = /[\w.-]*$/.exec(before)![0] + label;
    const span = secretAfter(text, end, { name, before, password: password?.toLowerCase() });
    if (span) spans.push(span);
  }
  return spans;
}

interface Label {
  /** The whole name that ends in the label. */
  name: string;
  before: string;
  /** The label, where it is one for a password, which may be any word. A key never is. */
  password?: string;
}

function secretAfter(text: string, at: number, label: Label): Span | undefined {
  const { name, password } = label;
  // Tests pass, and so do compilers, far more often than `pass` is short for a password.
  const isVague = /(?:^|[^_])auth$/i.test(name) || (password === "pass" && !isPassword(name));
  if (isVague && !/^(?:pass|auth)$/.test(name)) return undefined;
  if (label.before.endsWith("/") && /^(?:auth|passwd)$/.test(name)) return undefined;
  joints ??= Object.entries(JOINTS).map(([kind, forms]) => [kind as "space", new RegExp(forms.join("|"), "iy")]);
  for (const [kind, pattern] of joints) {
    const joint = matchAt(pattern, text, at)?.[0];
    if (joint === undefined) continue;
    const value = valueAt(text, at + joint.length);
    if (!value || NO_SECRET.test(value.text) || (!value.isQuoted && CODE.test(value.text))) return undefined;
    const isSecret = isVague
      ? kind === "assignment" && looksMadeUp(value.text)
      : kind === "argument"
      ? isSecretArgument(label, joint, value)
      : kind === "assignment"
      ? isSecretAssigned(label, joint, value, text)
      : isSecretAfterSpace(label, joint, value);
    return isSecret ? value.span : undefined;
  }
}

function isPassword(name: string): boolean {
  return /(?:db|sql|pg|redis|mongo|mq|mail|smtp|ftp|ssh|ldap|proxy|admin|root|user|auth|store|key|require)[_.-]?pass/i
    .test(name) || /^(?:--|-D)pass$|^(?!(?:FIRST|SECOND|ALL|TESTS?|MUST)_)[A-Z\d_]+_PASS$/.test(name);
}

/** `["password", "email"]` is a list of names, and `getToken("github")` asks for one. */
function isSecretArgument({ name, before, password }: Label, joint: string, { text }: Value): boolean {
  if (NAME_OF_SECRET.test(text) || /^[A-Z_]+$/.test(text)) return false;
  if (looksMadeUp(text)) return true;
  if (!password || /\s/.test(text)) return false;
  if (joint.includes(",")) return /(?:define|env|put|set|Property|get)\w{0,30}\(\s*\\*["'][\w.-]*$/i.test(before);
  return !joint.startsWith("(") || /^(?:set|with|\.?password$)/i.test(name.replace(/.*\./, ""));
}

function isSecretAssigned({ name, password }: Label, joint: string, value: Value, text: string): boolean {
  if (value.text.length < (password ? 3 : 6)) return false;
  if (value.isQuoted) return Boolean(password) || looksMadeUp(value.text) || !/\s|^[A-Z_]+$/.test(value.text);
  const isVariable = joint === "=" && !/[a-z]/.test(name);
  if (!/[!-~]{3}/.test(value.text) || (NAME_OF_SECRET.test(value.text) && !isVariable)) return false;
  if (password || isVariable || looksMadeUp(value.text)) return true;
  const rest = text.slice(value.span[1], value.span[1] + 2);
  return !/^[\d,._]+$/.test(value.text) && (joint === "=" ? !/^[,)]/.test(rest) : /^(?:\r?\n|$)/.test(rest));
}

/** "The token is refreshed" keeps its words. */
function isSecretAfterSpace({ name, before, password }: Label, joint: string, value: Value): boolean {
  if ((/^--?[a-z]/.test(name) && /(?:^|\s)["'`]?-[\w.-]*$/.test(before)) || /\bENV +\w*$/.test(before)) {
    return value.text.length >= 4 && !joint.trim();
  }
  if (
    looksMadeUp(value.text) && (password || value.isQuoted || !/\w-[a-z]{3}|^[\d,._-]+[a-zA-Z%]?$/.test(value.text))
  ) {
    return true;
  }
  if (value.isQuoted) return /is|คือ/.test(joint) ? value.text.length >= 4 : Boolean(password) && !/[|│]/.test(joint);
  // Aligned columns, `.netrc` and `redis.conf`
  return Boolean(password) && (/^(?:\t|\s{2,})$/.test(joint) || /(?:login \S+\s+|require)$/.test(before));
}

/** No word, and no number of things: it has a digit, or a sign within it. */
function looksMadeUp(text: string): boolean {
  return text.length >= 6 && /^[!-~]+$/.test(text) && /\d|\w[!@#$%^&*+]+\w/.test(text) &&
    !/^[#(~]|^v?\d+\.\d|^\d>|^\d{4}-\d\d-/.test(text);
}
