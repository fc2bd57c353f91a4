import { insertedSecrets, tabledSecrets } from "./secrets/columns.ts";
import { commandSecrets } from "./secrets/commands.ts";
import { FOREIGN_LABELS, labelledSecrets } from "./secrets/labelled.ts";
import { MASK, maskSpans, type Span, valueAt } from "./secrets/values.ts";

const PREFIX = String.raw`[sr]k[-_]|gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-|npm_|hf_|pypi-|whsec_|shp(?:at|ss|ca)_|` +
  String.raw`do[opr]_v1_|xox[a-z]-|xapp-|AIza|GOCSPX-|ya29\.|SG\.|gsk_|xai-|pplx-|r8_|dckr_pat_|hv[sb]\.|lin_api_|` +
  String.raw`ntn_|sbp_|sb_secret_|ATATT|sq0[a-z]{3}-|PMAK-|xkeysib-|AGE-SECRET-KEY-`;
/** `npm_config_registry_url` is a name. */
const PLAIN_WORDS = String.raw`(?:[a-z]{1,12}[-_]){1,16}[a-z]{1,12}(?![\w-])`;
const TOKEN_FORMATS = [
  "-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{1,50}-----|$)",
  String.raw`(?<!(?<!\\)[A-Za-z])(?:${PREFIX})(?!${PLAIN_WORDS})[\w.-]{15,}[\w-]`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
  String.raw`(?<![\w-])(?:eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]{27,})`,
  String.raw`\d{8,10}:AA[\w-]{30,}`,
  String.raw`\b(?:(?:SK|key-|dapi)[a-f\d]{32}|[a-f\d]{32}-us\d\d?)\b`,
];

/** A hash or an id looks like many a key, so one is masked only this near after a label. */
const LABEL_REACH = 40;

/** A hook compiles each pattern that it uses anew, so a finder runs only on a text that has its cue. */
const FINDERS: [cue: RegExp, find: (text: string) => Span[]][] = [
  [/:\/\/|@tcp|Bearer|uthorization|\.com\//, protocolSecrets],
  [
    / -|\||:(?:\d{4,5}|\*):|auth |setuser|cookie:|net use|sqlplus|pdp |rabbitmqctl|SecureString|identified| \/ |(?:connect|connection|mysqli|PDO|auth ?=?|login|credentials?|begin) ?\(/i,
    commandSecrets,
  ],
  [
    /pass(?:[wpc]|[\s"'\\*_\]]*[:=])|[\w.-]pass|pw|psk|secret|token|cred|auth|key|salt|login|รหัสผ่าน|พาสเวิร์ด/i,
    labelledSecrets,
  ],
  [new RegExp(FOREIGN_LABELS, "i"), labelledSecrets],
  [/values\s*\(/i, insertedSecrets],
  [/-[|+]|\| ?:?-/, tabledSecrets],
];

const IN_PROTOCOL =
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/]{1,200}(?=@)|(?<=\w:)[^\s:]{1,200}(?=@tcp\()|(?<=hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]+|(?<=\b(?:Bearer|Authorization\\?["']?: ?\\?["']?(?:Basic|token)) )(?=[a-z]{0,40}[\d+/=._-]|\w{20})[\w+/=.~-]{8,}/gi;

let tokens: RegExp | undefined;

/** Masks tokens of known formats, passwords by the way they are written, and long random strings. */
export function maskSecrets(text: string): string {
  const hasRun = /[\w.+/-]{18}|-----BEGIN/.test(text);
  const plain = hasRun ? text.replace(tokens ??= new RegExp(TOKEN_FORMATS.join("|"), "g"), MASK) : text;
  // Most texts that a hook masks are bare paths.
  const finders = /[\s:=<(,|%：ก-๎]|\.com\//.test(plain) ? FINDERS.filter(([cue]) => cue.test(plain)) : [];
  const masked = maskSpans(plain, finders.flatMap(([, find]) => find(plain)));
  return hasRun ? masked.replace(/[\w+/-]{24,}(?:==?(?![\w[]))?/g, maskRun) : masked;
}

/** The passwords in addresses and HTTP headers. */
function protocolSecrets(text: string): Span[] {
  return [...text.matchAll(IN_PROTOCOL)].flatMap(({ 0: found, index = 0 }): Span[] =>
    /^[$<{[*]/.test(found) && !valueAt(found, 0) ? [] : [[index, index + found.length]]
  );
}

/** A run is base64 as a whole, or else a path or address whose steps are judged one by one. */
function maskRun(run: string, at: number, text: string): string {
  if ((run.length === 40 || run.endsWith("=")) && !/[_-]/.test(run) && looksRandom(run)) return MASK;
  const before = text.slice(Math.max(0, at - LABEL_REACH), at);
  const isLabelled = /(?:key|token|(?<!\[)secret|password|credential|cookie|\bsig)[^/\n"]*"?[:= ]*"?$/i.test(before);
  const isKey = (step: string): boolean => /\d/.test(step) && /[^\W_]{20}|^[a-f\d-]{36}$/.test(step);
  return run.replace(
    /[^/]{24,}/g,
    (step) => looksRandom(step) || (isLabelled && step === run && isKey(step)) ? MASK : step,
  );
}

/**
 * Random text keeps changing between capitals, small letters and digits. A name is a few words, mostly small letters.
 * The ids of the model's calls are random, but open nothing.
 */
function looksRandom(text: string): boolean {
  if (/^(?:(?:toolu|req|msg)_|Test[A-Z_])/.test(text)) return false;
  const share = (pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / text.length;
  const small = share(/[a-z]/g);
  return small > 0.15 && small < 0.63 && share(/[A-Z]/g) > 0.15 && share(/\d/g) > 0 && share(/[_-]/g) < 0.13 &&
    share(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) >= 0.28;
}
