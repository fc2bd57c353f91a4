import { stem } from "porter2";

/** Thai, Lao, Myanmar, Khmer, kana and Han: scripts that put no space between words. */
const UNSPACED_RUN = /[\u0e01-\u0e4e\u0e81-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30ff\u3400-\u9fff]+/g;
/** A version number, or a run of letters and digits. A file's extension is matched only to be passed over. */
const SPACED_WORD =
  /\.[a-z]{1,6}\b(?<=[\w*]\.[a-z]+)|\d{1,20}(?:\.\d{1,20}){1,3}|[A-Za-z\d\u00c0-\u0dff\u10a0-\u10ff\u1e00-\u1fff\uac00-\ud7a3]{1,64}/g;
const IDENTIFIER_PART = /[A-Z]?[a-z]+\d*|[A-Z]+(?:s(?![a-z])|(?![a-z]))\d*/g;

/** Cuts a run of a script without spaces into words. */
export type Splitter = (run: string) => string[];

/** Starts with the words that the stemmer would merge with one of another meaning: "set" and "ad". */
const stems = new Map(Object.entries({ setting: "setting", settings: "setting", added: "add", adding: "add" }));
let segmenter: Intl.Segmenter | undefined;

/** The words of a text, in lower case and without accents. An identifier counts both whole and by its parts. */
export function wordsOf(text: string, split: Splitter = byDictionary): string[] {
  const words: string[] = [];
  const isAscii = !/[^\0-\x7f]/.test(text);
  for (const word of (isAscii ? text : withoutAccents(text)).replaceAll("'", "").match(SPACED_WORD) ?? []) {
    if (word[0] === ".") continue;
    const lower = word.toLowerCase();
    words.push(lower);
    const parts = word.endsWith(lower.slice(1)) ? [] : word.match(IDENTIFIER_PART) ?? [];
    for (const part of parts.length > 1 ? parts : []) words.push(part.toLowerCase());
  }
  // The dictionary knows the vowel sara am only whole, though it is also typed in two.
  for (const run of isAscii ? [] : text.match(UNSPACED_RUN) ?? []) {
    for (const word of split(run.replaceAll("\u0e4d\u0e32", "\u0e33"))) words.push(word);
  }
  return words;
}

/** What a word is indexed and looked up by: "caches", "cached" and "caching" all give "cach". */
export function termOf(word: string): string {
  let term = stems.get(word);
  if (term === undefined) stems.set(word, term = word < "a" || word > "{" ? word : stem(word));
  return term;
}

export function isUnspaced(text: string): boolean {
  return text.search(UNSPACED_RUN) >= 0;
}

function byDictionary(run: string): string[] {
  segmenter ??= new Intl.Segmenter("th", { granularity: "word" });
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}

/** Only Latin letters lose their marks: in other scripts a mark makes another word. */
function withoutAccents(text: string): string {
  return text.replace(/[\u00c0-\u024f\u1e00-\u1eff\uff01-\uff5e]/g, (letter) => letter.normalize("NFKD"))
    .replace(/(?<=[A-Za-z])[\u0300-\u036f]+|’/g, "");
}
