import { isOrdinary, looksMadeUp, matchAt, type Span, type Value, valueAt } from "./values.ts";

/** "Password" in languages whose sentences are not read here. */
export const FOREIGN_LABELS = "contraseña|senha|mot de passe|wachtwoord|пароль|密[码碼]|パスワード|비밀번호";
const PASSWORD = "pass(?:wor[dt]|wd|phrase|code)?|pwd|(?:(?<![a-z])|bind|root)(?:pw|psk)|masterauth|รหัสผ่าน|พาสเวิร์ด";
const KEY =
  String.raw`(?:api|access|account|private|secret|signing|encryption|master|license|app|auth|_in|nonce)[ _-]?key|` +
  String.raw`secret(?!(?<=\[secret)])|token|cred(?:s|entials?)|(?<![a-z])auth|_salt|sonar\.login`;
const VARIANT = String
  .raw`[_.-]?(?:\d{1,2}|prod(?:uction)?|dev|staging|test|live|local|old|new|confirm(?:ation)?|value|base)`;
/** The end of a name that holds a secret. Any other words after "password" may also describe one. */
const LABEL = new RegExp(
  String
    .raw`(?:(${PASSWORD})(?:${VARIANT}|(?<!pass)((?:_[a-z]{1,12}){1,2}))?|(?:${KEY})(?:${VARIANT})?|(${FOREIGN_LABELS}))(?![a-z\d]|_[a-z])`,
  "gi",
);

/** What closes a name: a quote, a bracket, Markdown's emphasis. */
const CLOSER = String.raw`(?:\\{0,7}["'\`]|&quot;|[\]*_]){0,4}`;
const GAP = String.raw`[ \t\xa0]{0,80}`;
const QUOTE = String.raw`(?=\\{0,7}["'\`“‘])`;

/** What joins a label to its value, each with how surely that value is a secret. The first that fits counts. */
const JOINTS = {
  /** `define("PASSWORD", "…")`, `setPassword("…")`, `env.PASSWORD || "…"`, `password = md5("…")`, `password == "…"` */
  argument: [
    String.raw`\\{0,7}["']${GAP},\s{0,80}(?!\\{0,7}["']value\b)`,
    String.raw`\(${GAP}`,
    // A browser test's `getByLabel("Password").fill("…")`
    String.raw`${CLOSER}\)\s{0,80}\.(?:fill|type|send_?keys)\(${GAP}`,
    String.raw`${CLOSER}\)?${GAP}(?:\|\||\?\?|\?:|or|[!=]==?)${GAP}`,
    String.raw`${CLOSER}${GAP}[:=]${GAP}(?:md5|sha\d{0,3}|crypt|password|\[]byte|Some|String::from|SecretStr)\(`,
  ].map((joint) => joint + QUOTE),
  assignment: [
    // `<add key="Password" value="…"/>`, and a variable in a Kubernetes manifest
    String.raw`${CLOSER},?\s{1,80}${CLOSER}(?:value|default)${CLOSER}${GAP}[:=]${GAP}`,
    String.raw`(?:(?:: ?| )(?:&(?:'static )?)?str(?:ing)?\??|\[\d{0,4}]| for \S{1,80})${GAP}=${GAP}`,
    String.raw`:${GAP}[|>][+-]?\r?\n${GAP}`,
    String.raw`:-`,
    // Terraform's `variable "password" { default = "…" }`
    String.raw`\\{0,7}"${GAP}\{[^{}]{0,300}?\bdefault${GAP}=${GAP}`,
    // `PASSWORD: ${OTHER:-…}`
    String.raw`${CLOSER}${GAP}[:=]${GAP}\\{0,7}["']?\$\{[\w.]{1,60}:(?!\?)[-=]?`,
    // Alone on the next line
    String.raw`${CLOSER}:${CLOSER}${GAP}\r?\n${GAP}(?=[^\s:=]{0,60}\d)(?=[^\s:=]{6,60}(?:\r?\n|$))`,
    String
      .raw`${CLOSER}(?: \(\w{1,20}\)| for [\w@.-]{1,40})?${GAP}(?:=>|(?:[:?]|\|\|)?=|%3D|:(?!:)|：)(?:\*\*|__|[*_](?= ))?${GAP}(?:\r?\n${GAP}${QUOTE}|\*\*|!!str |&quot;)?`,
    // `<property name="password">…`, also where it is quoted without its closing tag
    String.raw`(?<=(?:name|key)=\\{0,7}["'][\w.-]{1,60})\\{0,7}["']>(?=[^\s<"'\`])`,
    String.raw`(?:"| \w{1,20}="[^"]{0,200}")?>(?:<!\[CDATA\[|\s{0,80})(?=[^<\n]{1,200}\s{0,80}<\/)`,
  ],
  /** A sentence, a table's row, or a file that parts names from values by space alone. */
  space: [
    String
      .raw`${CLOSER}(?: (?:for|of|on) [^\s]{1,40}(?: [^\s]{1,40}){0,2}?)?(?: (?:is|was|to)|'s| ?คือ):?${GAP}(?:\*\*)?`,
    String.raw`${CLOSER}${GAP}(?:[|│→–—]|->| - )${GAP}`,
    String.raw`${CLOSER}[ \t]${GAP}(?:\*\*)?|(?<=[ก-๎])`,
  ],
};

const NAME_OF_SECRET = /^[A-Za-z_]*(?:[Pp]assword|PASSWORD|[Tt]oken|TOKEN|[Ss]ecret|SECRET|Key|_key|_KEY)$/;
/** The text of a form, as in `"forgotPassword": "Forgot your password?"`. */
const CAPTION = /^(?:[A-Z][a-z]*(?: [A-Za-z]+)* [Pp]|P)asswords?(?: [A-Za-z]+)*[.?:]?$/;
/** What a sentence says of a password, as against what the password is. */
const DESCRIPTION =
  /(?:ed|ing|ly|[ai]ble|ive|ary|ory|[ae]nt|ous|less|[cnrt]al|ic|where|thing)$|^(?:in|un)?(?:correct|valid|secure|safe|set|known|clear)$|^(?:wrong|right|fine|good|okay|weak|strong|short|long|(?:weak|strong|short|long)er|blank|same|gone|lost|reset|hidden|shown|given|taken|chosen|stolen|broken|forgotten|(?:over)?written|kept|stale|random|unique|private|plain|(?:plain|clear)text|here|there|below|above|next|done|ready|enough|what|mine|yours|too|now|bad|old|fake)$/i;

let joints: [keyof typeof JOINTS, RegExp][] | undefined;

/** The values that follow a label such as `password` or `API_KEY`, in a config file, code, SQL or a sentence. */
export function labelledSecrets(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: label, 1: word, 2: ending, 3: foreign, index = 0 } of text.matchAll(LABEL)) {
    const end = index + label.length;
    if (end <= (spans.at(-1)?.[1] ?? 0)) continue;
    const before = text.slice(Math.max(0, index - 60), index);
    const name = /[\w.-]*$/.exec(before)![0] + label;
    const password = word?.toLowerCase();
    // Tests pass, and so do compilers, far more often than `pass` is short for a password.
    const isVague = password === "pass"
      ? !meansPassword(name, text[end])
      : Boolean(ending || foreign) || (!password && /(?:^|[^_])auth$/i.test(name));
    if (isVague && (/hash|file|path|url/i.test(ending ?? "") || /^PASS$|[a-z](?:pass|auth)$/.test(name))) continue;
    if (before.endsWith("/") && /^(?:auth|passwd)$/.test(name)) continue;
    const span = secretAfter(text, end, { name, before, isPassword: Boolean(password), isVague });
    if (span) spans.push(span);
  }
  return spans;
}

interface Label {
  /** The whole name that ends in the label. */
  name: string;
  before: string;
  /** A password may be any word. A key never is. */
  isPassword: boolean;
  /** The name often means something else, so the value must speak for itself. */
  isVague: boolean;
}

function secretAfter(text: string, at: number, label: Label): Span | undefined {
  joints ??= Object.entries(JOINTS).map(([kind, forms]) => [kind as "space", new RegExp(forms.join("|"), "iy")]);
  for (const [kind, pattern] of joints) {
    const joint = matchAt(pattern, text, at)?.[0];
    if (joint === undefined) continue;
    const value = valueAt(text, at + joint.length);
    if (!value || isOrdinary(value)) return undefined;
    const judge = { argument: isSecretArgument, assignment: isSecretAssigned, space: isSecretAfterSpace }[kind];
    const isSecret = label.isVague
      ? kind === "assignment" && looksMadeUp(value.text) && /[a-z]{2}/i.test(value.text)
      : judge(label, joint, value, text);
    return isSecret ? value.span : undefined;
  }
}

function meansPassword(name: string, next?: string): boolean {
  return /(?:db|sql|pg|redis|mongo|mq|mail|smtp|ftp|ssh|ldap|proxy|admin|root|user|auth|store|key|require)[_.-]?pass/i
    .test(name) ||
    /^(?:--|-D)pass$|^(?!(?:FIRST|SECOND|ALL|TESTS?|MUST)_)[A-Z\d_]+_PASS$/.test(name) ||
    (name === "PASS" && next === "=");
}

/** `["password", "email"]` is a list of names, and `getToken("github")` asks for one. */
function isSecretArgument({ name, before, isPassword }: Label, joint: string, { text }: Value): boolean {
  if (NAME_OF_SECRET.test(text) || /^[A-Z_]+$/.test(text)) return false;
  if (looksMadeUp(text)) return true;
  if (!isPassword || /\s/.test(text)) return false;
  if (joint.includes(",")) {
    return /(?:define|env|put|set|Property|get|fill|type)\w{0,30}\(\s*\\*["'][\w.-]*$/i.test(before);
  }
  return !joint.startsWith("(") || /^(?:set|with|\.?password$)/i.test(name.replace(/.*\./, ""));
}

function isSecretAssigned({ name, isPassword }: Label, joint: string, value: Value, text: string): boolean {
  if (value.text.length < (isPassword ? 3 : 6)) return false;
  if (value.isQuoted && CAPTION.test(value.text)) return false;
  if (value.isQuoted) return isPassword || looksMadeUp(value.text) || !/\s|^[A-Z_]+$/.test(value.text);
  const isVariable = joint === "=" && !/[a-z]/.test(name);
  if (!/[!-~]{3}/.test(value.text) || (NAME_OF_SECRET.test(value.text) && !isVariable)) return false;
  if (isPassword || isVariable || looksMadeUp(value.text)) return true;
  const rest = text.slice(value.span[1], value.span[1] + 2);
  return !/^[\d,._]+$/.test(value.text) && (joint === "=" ? !/^[,)]/.test(rest) : /^(?:\r?\n|$)/.test(rest));
}

/** "The token is refreshed" keeps its words. */
function isSecretAfterSpace({ name, before, isPassword }: Label, joint: string, value: Value, text: string): boolean {
  if (
    (/^--?[a-z]/.test(name) && /(?:^|\s)["'`]?-[\w.-]*$/.test(before)) ||
    /\b(?:ENV|setx|setenv|set -[gU]?x) +\w*$/.test(before)
  ) {
    return value.text.length >= 4 && !joint.trim();
  }
  if (
    looksMadeUp(value.text) && (isPassword || value.isQuoted || !/\w-[a-z]{3}|^[\d,._-]+[a-zA-Z%]?$/.test(value.text))
  ) {
    return true;
  }
  if (value.isQuoted) return /is|คือ/.test(joint) ? value.text.length >= 4 : isPassword && !/[|│]/.test(joint);
  if (!isPassword) return false;
  // Aligned columns, `.netrc`, `redis.conf` and `slapd.conf`
  const isDirective = /^(?:requirepass|masterauth|bindpw|rootpw)$/.test(name) || /login \S+\s+$/.test(before);
  return isDirective || /^(?:\t|\s{2,})$|is:/.test(joint) || isStated(before, joint, value, text);
}

/** "The password is swordfish." One word ends the sentence, and it is not one such as "wrong" or "expired". */
function isStated(before: string, joint: string, { text: word, span: [, end] }: Value, text: string): boolean {
  const states = /(?: is| was|คือ) *$/.test(joint) ||
    (/ to $/.test(joint) && /\b(?:(?:re)?set|changed?) (?:\w+ ){0,3}$/i.test(before));
  return states && /^[A-Za-z]{4,}$/.test(word) && !DESCRIPTION.test(word) &&
    /^(?:[.,;!)]?(?:\r?\n|$)|[.,;!)] )/.test(text.slice(end, end + 3));
}
